//! The one address that a browser talks to: the site's files, REST, Storage and the Realtime socket.

use crate::lite::Lite;
use crate::notifications;
use crate::relay::{RealtimeLimits, Relay};
use anyhow::Result;
use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Json, Response};
use axum::routing::{any, get, post};
use axum::serve::ListenerExt;
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::rt::TokioExecutor;
use serde_json::{Value, json};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use tower_http::cors::{AllowHeaders, Any, CorsLayer};
use tower_http::services::ServeDir;

/// Supabase's own limit on the free plan.
const MAX_UPLOAD_BYTES: usize = 50 << 20;

pub struct Backend {
    pub database_url: String,
    pub lite: Lite,
    pub realtime_limits: RealtimeLimits,
}

/// Serves until Ctrl-C. Without a backend it is a plain file server.
pub fn serve(listener: TcpListener, site: PathBuf, backend: Option<Backend>, ready: impl FnOnce()) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let files = ServeDir::new(site).precompressed_br().precompressed_gzip();
        let mut routes = Router::new().fallback_service(files).layer(axum::middleware::map_response(revalidate));
        if let Some(backend) = backend {
            routes = routes.merge(api(backend).await?).route("/config.json", get(config));
        }
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            let _ = stream.set_nodelay(true);
        });
        let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        ready();
        tokio::select! {
            ended = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()) => ended?,
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        Ok(())
    })
}

async fn api(backend: Backend) -> Result<Router> {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    let (_listener, reloads) = notifications::listen(&backend.database_url, "pgrst").await?;
    let lite = Upstream {
        client: Client::builder(TokioExecutor::new()).build(connector),
        lite: Arc::new(Mutex::new(ReloadingLite { lite: backend.lite, reloads, _listener })),
    };
    // Like the real gateway, this sets no max-age, so browsers repeat a preflight every 5 s.
    let cors = CorsLayer::new().allow_origin(Any).allow_methods(Any).allow_headers(AllowHeaders::mirror_request());
    let relay = Relay::start(&backend.database_url, backend.realtime_limits).await?;
    // Of REST, only functions are passed on: Lite opens every table to `anon` when it starts.
    Ok(Router::new()
        .route("/rest/v1/rpc/{function}", post(forward).with_state(lite.clone()))
        .route("/storage/v1/object/{*path}", any(forward).with_state(lite))
        .route("/realtime/v1/websocket", get(crate::relay::upgrade).with_state(relay))
        .route_layer(cors))
}

#[derive(Clone)]
struct Upstream {
    client: Client<HttpConnector, Body>,
    lite: Arc<Mutex<ReloadingLite>>,
}

/// Makes Lite obey `notify pgrst, 'reload schema'` as PostgREST does, so that migrations can be pushed to it.
struct ReloadingLite {
    lite: Lite,
    reloads: UnboundedReceiver<String>,
    _listener: tokio_postgres::Client,
}

impl ReloadingLite {
    /// Restarts on the next call rather than at once, because one push asks many times.
    fn current_port(&mut self) -> Result<u16> {
        if std::iter::from_fn(|| self.reloads.try_recv().ok()).count() > 0 {
            tokio::task::block_in_place(|| self.lite.restart())?;
        }
        Ok(self.lite.port)
    }
}

async fn forward(
    State(upstream): State<Upstream>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Response {
    let forwarded = async {
        let port = upstream.lite.lock().await.current_port()?;
        *request.uri_mut() = format!("http://127.0.0.1:{port}{}", request.uri()).parse()?;
        request.headers_mut().remove("cf-connecting-ip");
        request.headers_mut().insert("x-forwarded-for", peer.ip().to_string().parse()?);
        // Lite may refuse an upload unread, which spoils the connection on both sides of us.
        if request.uri().path().starts_with("/storage") {
            let body = axum::body::to_bytes(std::mem::take(request.body_mut()), MAX_UPLOAD_BYTES).await?;
            *request.body_mut() = body.into();
            request.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        anyhow::Ok(upstream.client.request(request).await?)
    };
    match forwarded.await {
        Ok(mut response) => {
            // It speaks of Lite's connection, not the client's.
            response.headers_mut().remove(header::CONNECTION);
            response.into_response()
        }
        Err(error) => (StatusCode::BAD_GATEWAY, Json(json!({ "message": error.to_string() }))).into_response(),
    }
}

/// Names the host that the page came from, which differs between this machine and a phone.
async fn config(headers: HeaderMap) -> Json<Value> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("127.0.0.1");
    Json(json!({ "supabaseUrl": format!("http://{host}"), "supabaseKey": crate::PUBLISHABLE_KEY }))
}

async fn revalidate(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
