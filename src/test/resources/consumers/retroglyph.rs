// A stand-in with the signatures of retroglyph's Tint that exports use.
pub mod color {
    pub enum Tint {
        None,
        Multiply(u8, u8, u8),
        Mix(u8, u8, u8, u8),
    }

    impl Tint {
        pub const fn multiply(r: u8, g: u8, b: u8) -> Tint {
            Tint::Multiply(r, g, b)
        }

        pub const fn mix(r: u8, g: u8, b: u8, amount: u8) -> Tint {
            Tint::Mix(r, g, b, amount)
        }
    }
}
