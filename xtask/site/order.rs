//! Putting like functions side by side, where gzip's 32 kB window can see that they are alike.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef,
};

struct Function<'a> {
    old_index: u32,
    signature: u32,
    body: FunctionBody<'a>,
}

/// Writes a module again with its own functions in this order. Imported ones come before them.
struct Order<'a> {
    imported: u32,
    functions: Vec<Function<'a>>,
}

impl Reencode for Order<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        let place = self.functions.iter().position(|function| function.old_index == old);
        Ok(place.map_or(old, |place| self.imported + place as u32))
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        for function in &self.functions {
            section.function(function.signature);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        _: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = self.functions.iter().map(|function| function.body.clone()).collect();
        bodies.into_iter().try_for_each(|body| self.parse_function_body(section, body))
    }
}

pub fn by_likeness(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut order, mut signatures) = (Order { imported: 0, functions: Vec::new() }, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    order.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                signatures = section.into_iter().collect::<Result<_, _>>()?
            }
            Payload::CodeSectionEntry(body) => {
                let place = order.functions.len();
                let old_index = order.imported + place as u32;
                order.functions.push(Function { old_index, signature: signatures[place], body });
            }
            _ => {}
        }
    }
    // Copies of one generic function have the same signature and start alike.
    order.functions.sort_by_key(|function| (function.signature, function.body.as_bytes()));
    let mut module = Module::new();
    order.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}
