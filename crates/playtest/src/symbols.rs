//! The names of a ROM's functions and statics, from its ELF file.

use object::{Object, ObjectSymbol, SymbolKind};

const BIOS_END: u32 = 0x4000;

struct Symbol {
    name: String,
    address: u32,
    size: u32,
}

/// Sorted by address.
pub struct Symbols(Vec<Symbol>);

impl Symbols {
    pub fn read<'data>(elf: &impl Object<'data>) -> Self {
        let mut symbols: Vec<_> = elf.symbols().filter_map(|entry| Symbol::read(&entry)).collect();
        // Of the names for one address, a function then comes after the labels, which have no size.
        symbols.sort_by_key(|symbol| (symbol.address, symbol.size));
        Self(symbols)
    }

    pub fn addresses_of(&self, name: &str) -> Vec<u32> {
        self.0.iter().filter(|symbol| symbol.name == name).map(|symbol| symbol.address).collect()
    }

    pub fn name_at(&self, address: u32) -> Option<&str> {
        if address < BIOS_END {
            return Some("BIOS");
        }
        let before = &self.0[..self.0.partition_point(|symbol| symbol.address <= address)];
        let function = before.iter().rfind(|symbol| symbol.size > 0);
        let function = function.filter(|symbol| address - symbol.address < symbol.size);
        // Assembly often gives no sizes, and then the nearest label in the same memory has to do.
        let label = before.last().filter(|symbol| symbol.size == 0 && symbol.address >> 24 == address >> 24);
        function.or(label).map(|symbol| symbol.name.as_str())
    }
}

impl Symbol {
    fn read<'data>(entry: &impl ObjectSymbol<'data>) -> Option<Self> {
        // Names such as `$t` only mark where Thumb code, ARM code and data begin.
        let name = entry.name().ok().filter(|name| !name.is_empty() && !name.starts_with('$'))?;
        let address = match entry.kind() {
            SymbolKind::File | SymbolKind::Section => return None,
            // The lowest bit of a function's address says that it is Thumb code.
            SymbolKind::Text => entry.address() as u32 & !1,
            _ => entry.address() as u32,
        };
        Some(Self {
            name: format!("{:#}", rustc_demangle::demangle(name)),
            address,
            size: entry.size() as u32,
        })
    }
}
