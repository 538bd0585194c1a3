//! Slow work that is spread over frames.
//!
//! It is written as an `async fn` that awaits [`breathe`] every so often. The compiler turns that into a value which
//! remembers how far it has got, so it needs no thread, interrupt or executor.
//!
//! ```
//! use boughfall_logic::job::{Job, breathe};
//!
//! let mut job = Job::new(async {
//!     breathe().await;
//!     7
//! });
//! assert_eq!([job.step(), job.step()], [None, Some(7)]);
//! ```

use alloc::boxed::Box;
use core::future::poll_fn;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

/// Work that ends with a `T`. Dropping it calls it off.
pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    /// Does none of the work yet.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works up to the next breath. It must not be called again once it has given the result.
    pub fn step(&mut self) -> Option<T> {
        step(self.0.as_mut())
    }
}

/// Ends a step of a [`Job`].
pub async fn breathe() {
    let mut has_breathed = false;
    poll_fn(|_| if core::mem::replace(&mut has_breathed, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Does all of the work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
