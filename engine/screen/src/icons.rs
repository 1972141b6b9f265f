//! The names of the sprites that every program has.

macro_rules! icons {
    ($($constant:ident $file:literal,)*) => {
        $(
            #[doc = concat!("The picture for “", $file, "”.")]
            pub const $constant: &str = concat!("screen/", $file);
        )*

        pub(crate) const ALL: &[(&str, &str)] =
            &[$(($constant, include_str!(concat!("../sprites/", $file, ".svg")))),*];
    };
}

icons! {
    BACK "back",
    EXPORT "export",
    FILE "file",
    FOLDER "folder",
    OPEN "open",
    REDO "redo",
    SAVE "save",
    UNDO "undo",
    UP "up",
}
