//! Turns each Fluent file into a module of typed functions, so that the Fluent runtime stays out
//! of the browser and a missing or mismatched translation fails the build.

mod compile;
#[path = "../src/template.rs"]
mod template;

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fmt::Write,
    fs,
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::{ast, parser};

use crate::compile::{Parameter, compile, parameters};

/// In the order of `Language`. The first declares each message's parameters.
const LANGUAGES: [&str; 2] = ["en", "zh"];

type Messages = BTreeMap<String, ast::Message<String>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut topics = BTreeSet::new();
    for language in LANGUAGES {
        for entry in fs::read_dir(format!("locales/{language}"))? {
            let name = entry?.file_name();
            topics.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
        }
    }
    let mut code = String::new();
    for topic in topics {
        code += &module(&topic).with_context(|| format!("in {topic}.ftl"))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("topics.rs"), code)?)
}

fn read(language: &str, topic: &str) -> Result<Messages> {
    let path = format!("locales/{language}/{topic}.ftl");
    let source = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    let resource = parser::parse(source.clone()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        anyhow!("{path}:{line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let ast::Entry::Message(message) = entry
            && let Some(twin) = messages.insert(message.id.name.clone(), message)
        {
            bail!("{path} defines `{}` twice", twin.id.name);
        }
    }
    Ok(messages)
}

fn module(topic: &str) -> Result<String> {
    let languages = LANGUAGES.iter().map(|language| read(language, topic));
    let languages = languages.collect::<Result<Vec<_>>>()?;
    let ids: BTreeSet<&String> = languages.iter().flat_map(Messages::keys).collect();
    let (mut functions, mut lookup) = (String::new(), String::new());
    for id in ids {
        let (parameters, templates) =
            message(id, &languages).with_context(|| format!("in `{id}`"))?;
        functions += &function(id, &parameters, &templates);
        if parameters.is_empty() {
            writeln!(lookup, "{id:?} => {}(),", identifier(id))?;
        }
    }
    if !lookup.is_empty() {
        write!(
            functions,
            "/// The message with this id, if it has no parameters.
            #[allow(clippy::too_many_lines)]
            pub fn by_id(id: &str) -> Option<crate::Message> {{
                Some(match id {{ {lookup} _ => return None }})
            }}"
        )?;
    }
    Ok(format!(
        "/// The messages of `{topic}.ftl`.\npub mod {} {{\n{functions}}}\n",
        identifier(topic)
    ))
}

/// A message's parameters, and its template in each language.
fn message(id: &str, languages: &[Messages]) -> Result<(Vec<Parameter>, Vec<String>)> {
    let mut declared = languages[0].get(id).map(parameters).transpose()?.unwrap_or_default();
    let mut templates = Vec::new();
    for (language, messages) in LANGUAGES.iter().zip(languages) {
        let pattern = messages.get(id).and_then(|message| message.value.as_ref());
        let pattern = pattern.with_context(|| format!("there is no `{language}` text"))?;
        templates
            .push(compile(pattern, &mut declared).with_context(|| format!("in `{language}`"))?);
    }
    for parameter in &declared {
        ensure!(parameter.used, "no language uses ${}", parameter.name);
    }
    Ok((declared, templates))
}

fn function(id: &str, parameters: &[Parameter], templates: &[String]) -> String {
    let signature: String = parameters.iter().map(Parameter::declaration).collect();
    let arguments: String = parameters.iter().map(Parameter::argument).collect();
    let templates = templates.join(&template::NEXT_LANGUAGE.to_string());
    format!(
        "#[allow(clippy::too_many_arguments, clippy::let_and_return, clippy::octal_escapes)]
        pub fn {}({signature}) -> crate::Message {{
            #[allow(unused_mut)]
            let mut this_message = crate::Message::new({templates:?});
            {arguments}
            this_message
        }}\n",
        identifier(id)
    )
}

/// Raw, since ids such as `box` and `loop` are keywords.
fn identifier(id: &str) -> String {
    format!("r#{}", id.replace('-', "_"))
}
