//! Links and addresses as people paste them.

use arena_tactics_rooms::{Address, Link, LinkError};

const KEY: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn an_address_is_read_with_or_without_its_scheme_and_port() {
    for (text, written, target) in [
        ("arena.example", "http://arena.example:4747", "arena.example:4747"),
        (" Arena.Example:99/ \r\n", "http://arena.example:99", "arena.example:99"),
        ("http://arena.example", "http://arena.example", "arena.example:80"),
        ("HTTPS://arena.example/", "https://arena.example", "arena.example:443"),
        ("wss://arena.example:8443", "https://arena.example:8443", "arena.example:8443"),
        ("ws://192.0.2.7:1", "http://192.0.2.7:1", "192.0.2.7:1"),
        ("[::1]", "http://[::1]:4747", "[::1]:4747"),
    ] {
        let address: Address = text.parse().unwrap();
        assert_eq!([address.to_string(), address.host_and_port()], [written, target]);
        assert_eq!(written.parse(), Ok(address));
    }
    let secure: Address = "https://arena.example".parse().unwrap();
    assert_eq!(secure.socket("den".parse().unwrap()), "wss://arena.example/den");
    for text in ["", "a b", "ftp://host", "host:", "host:70000", ":80", "me@host", "host/path"] {
        assert_eq!(text.parse::<Address>(), Err(LinkError::Address), "{text}");
    }
}

#[test]
fn a_link_is_read_out_of_whatever_a_chat_puts_round_it() {
    for address in ["http://192.0.2.7:4747", "https://arena.example", "http://[::1]:9", "[::1]:9"] {
        let text = format!("{address}/den#{KEY}");
        let link: Link = text.parse().unwrap();
        assert!(link.to_string().ends_with(&text));
        for wrapping in [" @\r\n", "<@>", "(@).", "\"@\",", "“@”", "`@`", "**@**!", "\u{feff}@"]
        {
            assert_eq!(wrapping.replace('@', &text).parse().as_ref(), Ok(&link), "{wrapping}");
        }
        assert_eq!(format!("[{link}]").parse().as_ref(), Ok(&link));
        assert_eq!(text.to_uppercase().parse().as_ref(), Ok(&link));
        assert_eq!(text.replace('#', "/#").parse(), Ok(link));
    }
}

#[test]
fn a_broken_link_says_which_part_is_wrong_and_a_key_is_never_in_debugging_output() {
    let error = |text: &str| text.replace("KEY", KEY).parse::<Link>().unwrap_err();
    assert_eq!(["http://host/den", "http://host/den#0123"].map(error), [LinkError::Key; 2]);
    assert_eq!(
        ["http://host#KEY", "host#KEY", "", "host/a b#KEY"].map(error),
        [LinkError::Room; 4]
    );
    assert_eq!(error("ftp://host/den#KEY"), LinkError::Address);
    assert!(!format!("{:?}", format!("host/den#{KEY}").parse::<Link>().unwrap()).contains(KEY));
}
