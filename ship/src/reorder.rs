//! Puts a WebAssembly module's functions in the order of their names, and leaves the names out.
//! Like functions are then side by side, and pack smaller.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload,
};

struct Reordering {
    /// Imported functions are numbered first, and stay as they are.
    imports: u32,
    /// For each of the module's own functions in the new order, its old place; and the reverse.
    old_places: Vec<usize>,
    new_places: Vec<u32>,
}

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut bodies, mut names, mut imports) = (Vec::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(("", body.as_bytes())),
            Payload::CustomSection(section) if let KnownCustom::Name(all) = section.as_known() => {
                for part in all {
                    if let Name::Function(functions) = part? {
                        names = functions.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            _ => {}
        }
    }
    for named in names.iter().filter(|it| it.index >= imports) {
        // A hash ends each name.
        let name = named.name.rsplit_once("::h").map_or(named.name, |it| it.0);
        bodies[(named.index - imports) as usize].0 = name;
    }
    let mut old_places: Vec<usize> = (0..bodies.len()).collect();
    old_places.sort_by_key(|place| bodies[*place]);
    let mut new_places = vec![0; bodies.len()];
    (old_places.iter().zip(0..)).for_each(|(old, new)| new_places[*old] = new);

    let (mut reordering, mut module) = (
        Reordering {
            imports,
            old_places,
            new_places,
        },
        Module::new(),
    );
    reordering.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let own = index.checked_sub(self.imports);
        Ok(own.map_or(index, |place| {
            self.imports + self.new_places[place as usize]
        }))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.old_places
            .iter()
            .for_each(|place| _ = functions.function(types[*place]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let places = self.old_places.clone();
        places
            .into_iter()
            .try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
