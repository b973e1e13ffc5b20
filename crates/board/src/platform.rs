//! The clock and the entropy of whatever the library runs on.

/// Seconds since some fixed moment.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64()
}

/// Seconds on the global `performance` clock, which pages, workers and Node all have.
#[cfg(target_arch = "wasm32")]
pub fn now() -> f64 {
    use js_sys::Reflect;
    use wasm_bindgen::JsCast;

    thread_local! {
        static CLOCK: web_sys::Performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    CLOCK.with(web_sys::Performance::now) / 1000.0
}

/// A seed from the system, or from the clock where the system has none to give.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().to_bits())
}
