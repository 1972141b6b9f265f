//! Pointing at the field of a file that a fault lies in, and at the name that was probably meant.

use arena_documents::{Error, Source, nearest};
use arena_tactics_rules::{
    BuildError, Character, Content, Flaw, Id, Line, Named, Script, ScriptError, Team,
};

/// `place` leads to the character in the file, and is empty or ends in a dot.
pub fn character(source: &Source, place: &str, build: &Character, why: &BuildError) -> Error {
    let field = match why {
        BuildError::Name => "name".to_owned(),
        BuildError::Unknown { kind: Named::Class, .. } => "class".to_owned(),
        BuildError::Unknown { kind: Named::Path, .. } => "path".to_owned(),
        BuildError::Unknown { kind: Named::Talent, .. } | BuildError::Talent(..) => {
            "talents".to_owned()
        }
        BuildError::Unknown { name, .. } | BuildError::Misplaced(name) => slot(build, *name),
        BuildError::Attribute(name) => format!("attributes.{name}"),
        BuildError::Skill(skill) => format!("skills.{}", <&str>::from(skill)),
        BuildError::Pack => "pack".to_owned(),
        BuildError::Spoils => "spoils".to_owned(),
        BuildError::Forged(id, why) => {
            return source.error_in(&format!("{place}items.{id}.{}", why.field()), why);
        }
        BuildError::Cost { .. } | BuildError::Size | BuildError::Twice | BuildError::Member(..) => {
            return too_dear(source, place, build, why);
        }
    };
    let hint = match why {
        BuildError::Unknown { kind, name } => hint(*name, &names(*kind, build)),
        _ => String::new(),
    };
    source.error_in(&format!("{place}{field}"), format!("{why}{hint}"))
}

/// No one line is at fault, so this says where the points went.
fn too_dear(source: &Source, place: &str, build: &Character, why: &BuildError) -> Error {
    let parts = build.costs(Content::built_in()).map(|(part, points)| format!("{part} {points}"));
    let whose = match place {
        "" => String::new(),
        _ => format!("{}, at level {}: ", build.name, build.level),
    };
    source.error(format!("{whose}{why} ({})", parts.join(", ")))
}

pub fn team(source: &Source, team: &Team, why: &BuildError) -> Error {
    let mut members = team.members.iter().enumerate();
    let at_fault =
        members.find_map(|(index, it)| Some((index, it, it.check(Content::built_in()).err()?)));
    match (why, at_fault) {
        (BuildError::Name, _) => source.error_in("name", why),
        (BuildError::Member(..), Some((index, member, why))) => {
            character(source, &format!("members.{index}."), member, &why)
        }
        _ => source.error_in("members", why),
    }
}

/// `place` leads to the map in the file, and is empty or ends in a dot.
pub fn script(source: &Source, place: &str, script: &Script, flaw: &Flaw) -> Error {
    let content = Content::built_in();
    let hint = match flaw.cause {
        ScriptError::Monster(name) => hint(name, &Vec::from_iter(content.monsters.keys().copied())),
        ScriptError::Face(name) => hint(name, &Vec::from_iter(Line::faces(content))),
        ScriptError::Item(name) => hint(
            name,
            &Vec::from_iter(content.wares().map(|(id, _)| id).chain(script.items.keys().copied())),
        ),
        _ => String::new(),
    };
    source.error_in(&format!("{place}script.{}", flaw.field), format!("{flaw}{hint}"))
}

fn slot(build: &Character, item: Id) -> String {
    let worn = [
        ("weapon", build.worn.weapon),
        ("armour", build.worn.armour),
        ("shield", build.worn.shield),
    ];
    match worn.into_iter().rfind(|(_, worn)| *worn == Some(item)) {
        Some((place, _)) => format!("worn.{place}"),
        None => format!("pack.{}", build.pack.iter().position(|it| *it == item).unwrap_or(0)),
    }
}

fn names(kind: Named, build: &Character) -> Vec<Id> {
    let content = Content::built_in();
    match kind {
        Named::Class => content.classes.keys().copied().collect(),
        Named::Path => {
            content.class(build.class).iter().flat_map(|it| it.paths.keys().copied()).collect()
        }
        Named::Talent => content.talents(build.class, build.path).map(|it| it.ability).collect(),
        Named::Item => {
            content.wares().map(|(id, _)| id).chain(build.items.keys().copied()).collect()
        }
    }
}

fn hint(wrong: Id, names: &[Id]) -> String {
    let meant = nearest(&wrong, names.iter().map(Id::as_str));
    meant.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}
