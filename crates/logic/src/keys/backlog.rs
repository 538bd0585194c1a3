use heapless::Deque;

/// Presses, or what they ask for, that wait for a screen to be ready.
///
/// It holds as many as a quick player gets ahead by. The rest can only be autofire, and are dropped.
#[derive(Clone, Debug)]
pub struct Backlog<T>(Deque<T, MOST_WAITING>);

/// What a [`Backlog`] holds.
pub const MOST_WAITING: usize = 8;

impl<T> Default for Backlog<T> {
    fn default() -> Self {
        Self(Deque::new())
    }
}

impl<T> Backlog<T> {
    /// Does nothing if it is full.
    pub fn push(&mut self, item: T) {
        _ = self.0.push_back(item);
    }

    /// Takes the oldest, if it `is_due`.
    pub fn pop_if(&mut self, is_due: impl FnOnce(&T) -> bool) -> Option<T> {
        if self.0.front().is_some_and(is_due) { self.0.pop_front() } else { None }
    }

    /// The oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// Whether the screen has caught up.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops all that waits.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
