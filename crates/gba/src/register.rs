/// One of the console's memory-mapped registers.
pub struct Register<T>(*mut T);

impl<T: Copy> Register<T> {
    /// # Safety
    /// `address` must be a register of this size, and what is written to it must not corrupt memory.
    #[inline(always)]
    pub const unsafe fn at(address: usize) -> Self {
        Self(address as *mut T)
    }

    #[inline(always)]
    pub fn get(&self) -> T {
        // SAFETY: promised to `at`.
        unsafe { self.0.read_volatile() }
    }

    #[inline(always)]
    pub fn set(&self, value: T) {
        // SAFETY: promised to `at`.
        unsafe { self.0.write_volatile(value) }
    }
}
