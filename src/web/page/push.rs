//! The browser's subscription to notifications, and the number on the installed app's icon.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, JSON, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Notification, NotificationPermission, PushManager, PushSubscription, PushSubscriptionOptionsInit,
    ServiceWorkerRegistration,
};

use super::live::action;
use crate::play::event::LiveEvent;
use crate::play::{Action, PushSupport};
use crate::web::platform::globals::window;

/// Milliseconds for the service worker to be installed, which on a first visit downloads the whole site.
const WORKER_TIMEOUT: u32 = 30_000;

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn support() -> PushSupport {
    let has = |name| !property(&window(), name).is_undefined();
    if !window().is_secure_context() {
        PushSupport::Insecure
    } else if has("PushManager") && has("Notification") {
        match Notification::permission() {
            NotificationPermission::Granted => PushSupport::Granted,
            NotificationPermission::Denied => PushSupport::Denied,
            _ => PushSupport::Unasked,
        }
    } else if property(&window().navigator(), "standalone") == JsValue::FALSE {
        // Only iOS has this property.
        PushSupport::NeedsHomeScreen
    } else {
        PushSupport::Unsupported
    }
}

/// Safari asks for permission only while it is handling a tap, so that is done before anything is awaited.
pub fn subscribe(key: String, dispatch: fn(Action)) {
    let permission =
        (support() == PushSupport::Unasked).then(Notification::request_permission).and_then(Result::ok);
    spawn_local(async move {
        if let Some(permission) = permission {
            _ = JsFuture::from(permission).await;
        }
        let result = match support() {
            PushSupport::Granted => subscription(&key).await.ok_or(PushSupport::Failed),
            other => Err(other),
        };
        dispatch(action(LiveEvent::Subscribed(result)));
    });
}

pub fn unsubscribe() {
    spawn_local(async {
        if let Some(manager) = manager().await {
            end_subscription(&manager).await;
        }
    });
}

async fn subscription(key: &str) -> Option<String> {
    let (manager, options) = (manager().await?, PushSubscriptionOptionsInit::new());
    options.set_user_visible_only(true);
    Reflect::set(
        &options,
        &"applicationServerKey".into(),
        &Uint8Array::from(&BASE64_URL_SAFE_NO_PAD.decode(key).ok()?[..]),
    )
    .ok()?;
    let subscribe = async || JsFuture::from(manager.subscribe_with_options(&options)?).await;
    let subscription = match subscribe().await {
        // There is one for a server with another key.
        Err(error) if property(&error, "name") == "InvalidStateError" => {
            end_subscription(&manager).await;
            subscribe().await
        }
        result => result,
    };
    JSON::stringify(&subscription.ok()?).ok()?.as_string()
}

async fn end_subscription(manager: &PushManager) -> Option<JsValue> {
    let subscription: PushSubscription =
        JsFuture::from(manager.get_subscription().ok()?).await.ok()?.dyn_into().ok()?;
    JsFuture::from(subscription.unsubscribe().ok()?).await.ok()
}

async fn manager() -> Option<PushManager> {
    let timeout = Promise::new(&mut |_, reject| {
        _ = Timeout::new(WORKER_TIMEOUT, move || _ = reject.call0(&JsValue::NULL)).forget()
    });
    let ready = Promise::race(&Array::of2(
        &window().navigator().service_worker().ready().ok()?.into(),
        &timeout.into(),
    ));
    JsFuture::from(ready).await.ok()?.unchecked_into::<ServiceWorkerRegistration>().push_manager().ok()
}

/// A browser without badges, or one that refuses, shows none.
pub fn set_badge(count: usize) {
    let navigator = window().navigator();
    let set = property(&navigator, "setAppBadge")
        .dyn_into::<Function>()
        .and_then(|set| set.call1(&navigator, &count.into()));
    if let Ok(promise) = set {
        spawn_local(async { _ = JsFuture::from(Promise::from(promise)).await });
    }
}
