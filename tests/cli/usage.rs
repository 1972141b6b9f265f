//! Wrong usage, help, and output that nobody reads.

use crate::Desk;

#[test]
fn wrong_usage_has_status_2() {
    let desk = Desk::new();
    for (line, word) in [
        ("chekc greenford", "check"),
        ("check", "<FILE>"),
        ("play chess", "tactics"),
        ("render greenford", "--output"),
        ("sight greenford 0,0", "--radius"),
        ("sight greenford 0,0 --radius 2 --to 2,2", "cannot be used with"),
        ("sight greenford 0,0 --radius 31", "30"),
        ("sight greenford 0,1 --radius 3", "both even or both odd"),
        ("simulate --bots normal", "two names"),
        ("simulate --bots normal,nromal", "did you mean `normal`?"),
        ("simulate --teams wolves,geese", "choose from"),
        ("simulate --mode chess", "skirmish, hill, relic"),
        ("simulate --matches 0", "--matches"),
        ("join", "<LINK>"),
        ("bot --create", "<LINK>"),
        ("bot link --map greenford", "--create"),
        ("bot link --force", "--record"),
        ("bot link --level clever", "random, easy, normal, hard"),
        ("bot link --delay soon", "--delay"),
        ("serve --listen 4747", "an IP address and a port"),
        ("serve --max-rooms 0", "--max-rooms"),
    ] {
        desk.fails(line, 2, &[word]);
    }
}

#[test]
fn help_is_a_result() {
    let ran = Desk::new().run("--help");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(ran.out.contains("simulate"));
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let desk = Desk::new();
    for (line, status) in [("list", 0), ("--help", 0), ("check absent.toml", 1), ("nonsense", 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command(line);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{line}");
    }
}
