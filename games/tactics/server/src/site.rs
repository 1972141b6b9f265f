//! What a browser is given: the game, or word that this server lacks it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeDir;

use crate::{Config, Error};

const NO_GAME: &str = include_str!("no-game.html");
const FOLDER: &str = "web";
const PAGE: &str = "index.html";
/// The folder of all but the page. No room's path has two parts, so none can hide it.
const GAME: &str = "game";

/// The browser build that is in a folder called `web`, in `home` or beside the program.
pub fn find_site(home: &Path) -> Option<PathBuf> {
    let program = env::current_exe().and_then(fs::canonicalize);
    let places = [Some(home.join(FOLDER)), program.ok().map(|it| it.with_file_name(FOLDER))];
    places.into_iter().flatten().find(|folder| folder.join(PAGE).is_file())
}

#[derive(Clone)]
pub(crate) struct Site {
    /// It holds nothing from any request, so there is nothing to escape.
    page: Arc<str>,
    folder: Option<PathBuf>,
}

impl Site {
    pub fn of(config: &Config) -> Result<Self, Error> {
        let Some(folder) = config.site.clone() else {
            return Ok(Self { page: NO_GAME.into(), folder: None });
        };
        let page = fs::read_to_string(folder.join(PAGE));
        let page = page.map_err(|io| Error::Site(folder.clone(), io))?;
        // The game offers to open rooms only where it may.
        let server = if config.is_private { "private" } else { "open" };
        let page = page.replace(r#"data-server="none""#, &format!(r#"data-server="{server}""#));
        Ok(Self { page: page.into(), folder: Some(folder) })
    }

    pub fn page(&self) -> Response {
        Html(self.page.to_string()).into_response()
    }

    /// Adds the files that the page loads.
    pub fn add_to<S: Clone + Send + Sync + 'static>(&self, router: Router<S>) -> Router<S> {
        let Some(folder) = &self.folder else { return router };
        router.route_service(&format!("/{GAME}/{{*file}}"), ServeDir::new(folder))
    }
}

/// Has a browser check its copy at each visit, so that it is never older than the server; and name
/// the room to no other site.
pub(crate) fn with_policies<B>(mut response: axum::http::Response<B>) -> axum::http::Response<B> {
    let policies = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    response.headers_mut().extend(policies.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}
