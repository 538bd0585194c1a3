//! XML text as a tree of elements that know their lines.
//!
//! A tree library such as `roxmltree` takes only well-formed XML. A set's file may have an end tag in
//! another letter case, an undeclared prefix or `--` in a comment, so the tree is built here from `quick-xml`.
//!
//! The parser streams and expands no declared entities, so no file can exhaust the stack or the memory.

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::{Fault, excerpt, typos};

const MAX_DEPTH: usize = 32;

/// Names have no namespace prefix.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
}

pub struct Attribute {
    pub name: String,
    pub line: usize,
    pub value: String,
}

impl Element {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

impl Attribute {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Gives a nameless element whose children are the file's outermost ones.
pub fn parse(text: &str) -> Result<Element, Fault> {
    let mut first_typo = None;
    tree(text, &mut first_typo).map_err(|fault| first_typo.unwrap_or(fault))
}

fn tree(text: &str, first_typo: &mut Option<Fault>) -> Result<Element, Fault> {
    let lines = Lines::of(text);
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    // End tags are matched below, where letter case can be ignored.
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;

    let mut current = Element::default();
    let mut parents = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let fault = |cause: String| Fault::new(lines.at(offset), cause);
        let event = reader.read_event().map_err(|why| fault(typos::in_markup(&why)))?;
        if first_typo.is_none() && matches!(event, Event::Start(_) | Event::End(_)) {
            *first_typo =
                text.get(offset..reader.buffer_position() as usize).and_then(typos::in_tag).map(fault);
        }
        match event {
            Event::Start(_) if parents.len() == MAX_DEPTH => {
                return Err(fault(format!("more than {MAX_DEPTH} levels of nesting")));
            }
            Event::Start(tag) => {
                let child = element(&tag, offset + "<".len(), &lines)?;
                parents.push(std::mem::replace(&mut current, child));
            }
            Event::End(tag) => {
                let name = string(tag.local_name().as_ref());
                let Some(parent) = parents.pop() else {
                    return Err(fault(format!("</{}> closes nothing", excerpt(&name))));
                };
                if !current.is(&name) {
                    let (open, name, line) = (excerpt(&current.name), excerpt(&name), current.line);
                    return Err(fault(format!("found </{name}>, but <{open}> of line {line} is not closed")));
                }
                let child = std::mem::replace(&mut current, parent);
                current.children.push(child);
            }
            Event::GeneralRef(entity) => {
                let name = string(&entity);
                if !entity.is_char_ref() && resolve_predefined_entity(&name).is_none() {
                    return Err(fault(typos::unknown_entity(&name)));
                }
            }
            // A tag that has lost its `<` is text to XML, and its block would go missing in silence.
            Event::Text(words) => {
                if let Some(index) = words.windows(2).position(|pair| pair == b"/>") {
                    return Err(Fault::new(lines.at(offset + index), "broken XML: a tag has no `<`"));
                }
            }
            Event::Eof if parents.is_empty() => return Ok(current),
            Event::Eof => {
                return Err(Fault::new(current.line, format!("<{}> is not closed", excerpt(&current.name))));
            }
            _ => {}
        }
    }
}

/// `offset` is where the tag's name starts in the file.
fn element(tag: &BytesStart, offset: usize, lines: &Lines) -> Result<Element, Fault> {
    let (name, line) = (string(tag.local_name().as_ref()), lines.at(offset));
    let mut attributes = Vec::new();
    // The parser's own check for repeats minds letter case, and is slow on a tag with thousands.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|why| {
            let (index, cause) = typos::in_attribute(&why, &string(tag));
            Fault::new(lines.at(offset + index), format!("broken XML in <{}>: {cause}", excerpt(&name)))
        })?;
        let key = attribute.key;
        let line = lines.at(offset + (key.as_ref().as_ptr().addr() - tag.as_ptr().addr()));
        if key.as_ref().contains(&b'<') || attribute.value.contains(&b'<') {
            let cause = format!("broken XML in <{}>: {}", excerpt(&name), typos::TAG_RUNS_ON);
            return Err(Fault::new(line, cause));
        }
        if key.as_namespace_binding().is_none() {
            let escaped = string(&attribute.value);
            let value = unescape(&escaped).map_err(|why| Fault::new(line, typos::in_value(&why)))?.into();
            attributes.push(Attribute { name: string(key.local_name().as_ref()), line, value });
        }
    }
    Ok(Element { name, line, attributes, children: Vec::new() })
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// The offsets at which lines end.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}
