//! Opening, importing, saving and exporting.

use std::path::{Path, PathBuf};

use arena_documents::{Editable, Overwrite, SaveError, Source, slug};

use super::{Desk, DeskEvent, Errand, prompts::Prompt};
use crate::{
    Cx, FileDialog, Text,
    files::{file_name, has_extension},
};

const EXTENSION: &str = "toml";

/// What an [importer](Desk::importer) makes of a file.
pub struct Imported<T> {
    /// The thing, which may be unfinished.
    pub value: T,
    /// What was lost or guessed, in the player's language.
    pub warnings: Vec<String>,
}

type Import<T> = dyn Fn(&Path, &Text) -> Result<Imported<T>, String>;

pub(super) type Refer = fn(&Path, &mut Cx);

pub(super) struct Importer<T> {
    extensions: Vec<String>,
    import: Box<Import<T>>,
}

impl<T: Editable> Desk<T> {
    /// Lets Open and a drop take files with one of `extensions`, such as `tmx`. What `import`
    /// makes is a new, unsaved thing. Its warnings, or its error, are shown.
    #[must_use]
    pub fn importer(
        mut self,
        extensions: &[&str],
        import: impl Fn(&Path, &Text) -> Result<Imported<T>, String> + 'static,
    ) -> Self {
        let extensions = extensions.iter().map(|&it| it.to_owned()).collect();
        self.importers.push(Importer { extensions, import: Box::new(import) });
        self
    }

    /// Hands a file of another `kind` that is opened or dropped to `refer`, which may push the
    /// builder for it.
    #[must_use]
    pub fn referring(mut self, kind: &'static str, refer: Refer) -> Self {
        self.referrals.push((kind, refer));
        self
    }

    /// Opens or imports a file, asking first about unsaved work. A file that cannot be read is
    /// reported, and changes nothing.
    pub fn open(&mut self, path: &Path, cx: &mut Cx) {
        let is_of = |kind| Source::read(path).and_then(|it| it.kind()).is_ok_and(|it| it == kind);
        if let Some((_, refer)) = self.referrals.iter().find(|(kind, _)| is_of(*kind)) {
            refer(path, cx);
        } else if let Some(errand) = self.load(path, cx) {
            self.request(errand, cx);
        }
    }

    /// Does what the Open button does.
    pub fn browse(&mut self, cx: &Cx) {
        self.prompts.push(Prompt::Open(self.open_dialog(&cx.text)));
    }

    /// Does what the Save button does. [`DeskEvent::Saved`] follows if it works.
    pub fn save(&mut self, cx: &mut Cx) {
        self.draft.finish_step();
        if let Some(flaw) = self.flaw(&cx.text) {
            cx.sound.play("refuse");
            return cx.notify(flaw);
        }
        self.save_before(None, cx);
    }

    /// Saves and then runs `errand`, asking first if that would rename what is in the file.
    pub(super) fn save_before(&mut self, errand: Option<Errand<T>>, cx: &mut Cx) {
        if let Some(former) = self.draft.former_name() {
            return self.prompts.push(Prompt::Renamed { former, errand });
        }
        let saved = self.draft.save();
        self.after_saving(saved, errand, cx);
    }

    fn importer_for(&self, path: &Path) -> Option<&Importer<T>> {
        self.importers.iter().find(|it| has_extension(path, &it.extensions))
    }

    fn load(&mut self, path: &Path, cx: &Cx) -> Option<Errand<T>> {
        let loaded = match self.importer_for(path) {
            Some(importer) => (importer.import)(path, &cx.text).map(Errand::Import),
            None => (Source::read(path).and_then(|source| T::parse(&source)))
                .map(|_| Errand::Open(path.to_owned()))
                .map_err(|error| cx.text.fault(&error)),
        };
        loaded.map_err(|cause| self.report("desk-not-opened", cause)).ok()
    }

    pub(super) fn after_saving(
        &mut self,
        saved: Result<PathBuf, SaveError>,
        errand: Option<Errand<T>>,
        cx: &mut Cx,
    ) {
        match saved {
            Ok(path) => {
                let shown = path.strip_prefix(self.draft.folder()).unwrap_or(&path);
                cx.notify(
                    cx.text.with("desk-saved", &[("file", shown.display().to_string().into())]),
                );
                self.events.push(DeskEvent::Saved(path));
                if let Some(errand) = errand {
                    self.run(errand, cx);
                }
            }
            Err(SaveError::Conflict) => self.prompts.push(Prompt::Conflict(errand)),
            Err(SaveError::Failed(error)) => self.report("desk-not-saved", cx.text.fault(&error)),
        }
    }

    pub(super) fn export(&mut self, path: &Path, overwrite: Overwrite, cx: &mut Cx) {
        match self.draft.export(path, overwrite) {
            Ok(()) => {
                let file = path.display().to_string();
                cx.notify(cx.text.with("desk-exported", &[("file", file.into())]));
                self.events.push(DeskEvent::Exported);
            }
            Err(error) => self.report("desk-not-saved", cx.text.fault(&error)),
        }
    }

    pub(super) fn open_dialog(&self, text: &Text) -> FileDialog {
        let foreign = self.importers.iter().flat_map(|it| &it.extensions).map(String::as_str);
        let extensions: Vec<_> = [EXTENSION].into_iter().chain(foreign).collect();
        FileDialog::open(text.get("desk-open-title"), &self.draft.folder(), &extensions)
    }

    pub(super) fn export_dialog(&self, text: &Text) -> FileDialog {
        let name = format!("{}.{EXTENSION}", slug(&self.draft.value().name()));
        FileDialog::save_as(text.get("desk-export-title"), &self.draft.folder(), &name)
            .starting_in_documents()
    }

    pub(super) fn take_dropped_file(&mut self, cx: &mut Cx) {
        let dropped = std::mem::take(&mut cx.dropped_files);
        // The others may be there for its sake, as the tilesets of a map are.
        let is_foreign = |file: &&PathBuf| self.importer_for(file).is_some();
        let Some(first) = dropped.iter().find(is_foreign).or(dropped.first()) else { return };
        self.prompts.pop_if(|prompt| matches!(prompt, Prompt::Open(_)));
        if !self.prompts.is_empty() {
            return cx.notify(cx.text.get("desk-answer-first"));
        }
        if dropped.len() > 1 {
            cx.notify(cx.text.with("desk-one-file", &[("file", file_name(first).into())]));
        }
        self.open(first, cx);
    }
}
