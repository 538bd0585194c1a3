//! A ROM, with the names of what is in it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::symbols::Symbols;

/// Cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct Cartridge {
    bytes: Arc<[u8]>,
    symbols: Arc<Symbols>,
}

impl Cartridge {
    /// The cartridge that `./dev rom` made last.
    pub fn built() -> Self {
        Self::from_target("boughfall", "boughfall.gba")
    }

    /// The example of `crates/gba`, which `./dev test` builds.
    pub fn example() -> Self {
        Self::from_target("examples/lantern", "lantern.gba")
    }

    fn from_target(program: &str, rom: &str) -> Self {
        let target = crate::project_path("target");
        let elf = read(&target.join("thumbv4t-none-eabi/release").join(program));
        let elf = object::File::parse(&*elf).expect("the linker writes an ELF file");
        Self { bytes: read(&target.join(rom)).into(), symbols: Symbols::read(&elf).into() }
    }

    /// The `.gba` file, with any packs.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same program, as a tool or some damage has left it.
    pub fn with_bytes(&self, bytes: Vec<u8>) -> Self {
        Self { bytes: bytes.into(), symbols: self.symbols.clone() }
    }

    /// Whether its header says that anything follows the program.
    pub fn has_packs(&self) -> bool {
        self.bytes[(self.symbol("appendix_place") & 0xFFFF) as usize..][4..8] != [0; 4]
    }

    /// The address of a static or a function, by its exported name or its full Rust path.
    #[track_caller]
    pub fn symbol(&self, name: &str) -> u32 {
        match self.symbols.addresses_of(name)[..] {
            [address] => address,
            ref addresses => panic!("the ROM has {} symbols named {name}", addresses.len()),
        }
    }

    /// The function that holds an address, or the address itself if there is none.
    pub fn function_at(&self, address: u32) -> String {
        self.symbols.name_at(address).map_or_else(|| format!("{address:#010x}"), str::to_owned)
    }

    /// A copy in which the one occurrence of `old` has become `new`, which must be as long.
    #[track_caller]
    pub fn patched(&self, old: &[u8], new: &[u8]) -> Self {
        assert_eq!(old.len(), new.len(), "a patch cannot change the length");
        let places: Vec<_> = (0..self.bytes.len()).filter(|&at| self.bytes[at..].starts_with(old)).collect();
        let [at] = places[..] else { panic!("the bytes to patch occur {} times, not once", places.len()) };
        let mut bytes = self.bytes.to_vec();
        bytes[at..at + new.len()].copy_from_slice(new);
        self.with_bytes(bytes)
    }

    /// With 3 in the place of the constant that agb's start-up writes to `WAITCNT`.
    pub(crate) fn for_slow_memory(&self) -> Self {
        let start_up = (self.symbol("CommonInit") & 0x01FF_FFFF) as usize;
        let mut bytes = self.bytes.to_vec();
        let constant = bytes[start_up..][..256].chunks_mut(4).find(|word| *word == 0x4317_u32.to_le_bytes());
        constant.expect("agb sets the wait states").copy_from_slice(&3_u32.to_le_bytes());
        self.with_bytes(bytes)
    }
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}. `./dev rom` builds the ROM.", path.display()))
}
