//! Fluent's Rust library, for the server and the tests. The page uses the JavaScript one.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Catalogue, Language, Messages, Value};

struct Bundle(FluentBundle<FluentResource>);

pub fn read_catalogue(language: Language, source: &str) -> Option<Catalogue> {
    Catalogue::parse(parse, language, source)
}

fn parse(language: Language, source: &str) -> Box<dyn Messages> {
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    Box::new(Bundle(bundle))
}

impl Messages for Bundle {
    fn format(&self, id: &str, variables: &[(&str, Value)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, value) in variables {
            match value {
                Value::Number(number) => arguments.set(*name, FluentValue::from(number)),
                Value::Text(text) => arguments.set(*name, text.as_ref()),
            }
        }
        Some(self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}
