//! A check, for tests, that translations are complete.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, parse};

/// The variables of each message and attribute, by id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Lists the messages and variables that one language has and another lacks, the ids that are
/// defined twice, and any faulty file. A test expects the list to be empty.
///
/// ```
/// use arena_screen::{Language::*, translation_gaps};
///
/// let files = [(English, "hit = Hit for { $damage }\nmiss = Miss"), (Portuguese, "hit = Acerto")];
/// assert_eq!(translation_gaps(&files), ["pt-BR lacks $damage in hit", "pt-BR lacks miss"]);
/// ```
pub fn translation_gaps(files: &[(Language, &str)]) -> Vec<String> {
    let mut gaps = Vec::new();
    let languages =
        Language::ALL.map(|language| (language.tag(), read(language, files, &mut gaps)));
    let mut all = Messages::new();
    for (id, variables) in languages.iter().flat_map(|(_, messages)| messages) {
        all.entry(id.clone()).or_default().extend(variables.iter().cloned());
    }
    for (tag, messages) in &languages {
        for (id, variables) in &all {
            match messages.get(id) {
                Some(own) => gaps.extend(
                    variables.difference(own).map(|name| format!("{tag} lacks ${name} in {id}")),
                ),
                None => gaps.push(format!("{tag} lacks {id}")),
            }
        }
    }
    gaps
}

fn read(language: Language, files: &[(Language, &str)], faults: &mut Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for (_, file) in files.iter().filter(|(of, _)| *of == language) {
        let resource = parse(language, file).map_err(|error| faults.push(error.to_string()));
        for (id, pattern) in resource.iter().flat_map(|it| it.entries()).flat_map(patterns) {
            if messages.insert(id.clone(), in_pattern(pattern).into_iter().collect()).is_some() {
                faults.push(format!("{} defines {id} twice", language.tag()));
            }
        }
    }
    messages
}

fn patterns<'a>(entry: &'a Entry<&'a str>) -> Vec<(String, &'a Pattern<&'a str>)> {
    let Entry::Message(message) = entry else { return Vec::new() };
    let id = message.id.name;
    let attributes =
        message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
    message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes).collect()
}

fn in_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|it| in_pattern(&it.value))
            .chain(in_inline(selector))
            .collect(),
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        _ => Vec::new(),
    }
}
