use core::ops::Deref;

/// One record of the save. Reading is free; [`Saved::edit`] has it written within a few frames.
#[derive(Default)]
pub struct Saved<T> {
    pub(super) value: T,
    pub(super) is_dirty: bool,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Saved<T> {
    /// Marks it to be written, whether it is then changed or not.
    pub fn edit(&mut self) -> &mut T {
        self.is_dirty = true;
        &mut self.value
    }

    /// Changes one field, and costs no write if it has that value already.
    pub fn set<F: PartialEq>(&mut self, field: impl Fn(&mut T) -> &mut F, value: F) {
        if *field(&mut self.value) != value {
            *field(self.edit()) = value;
        }
    }
}

impl<T> Saved<Option<T>> {
    /// Costs no write if there is nothing.
    pub fn take(&mut self) -> Option<T> {
        self.is_dirty |= self.value.is_some();
        self.value.take()
    }
}
