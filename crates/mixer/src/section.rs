use crate::voice::Voice;

/// How many can sound at once in a [`Section`].
pub const VOICES: usize = 4;

/// Counts up, so that it never names a later voice in the same seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VoiceId(u32);

/// Voices that share a volume. One too many takes the seat of the oldest.
pub struct Section {
    /// In 256ths. Voices that are sounding follow it.
    pub volume: u16,
    seats: [Option<(VoiceId, Voice)>; VOICES],
    started: u32,
}

impl Section {
    pub(crate) const fn new() -> Self {
        Self { volume: 256, seats: [const { None }; VOICES], started: 0 }
    }

    /// It starts with the next frame.
    pub fn play(&mut self, voice: Voice) -> VoiceId {
        self.started = self.started.wrapping_add(1);
        let id = VoiceId(self.started);
        let sounding = |seat: &&mut Option<(VoiceId, Voice)>| {
            seat.as_ref().filter(|(_, voice)| !voice.is_over()).map(|(id, _)| *id)
        };
        if let Some(seat) = self.seats.iter_mut().min_by_key(sounding) {
            *seat = Some((id, voice));
        }
        id
    }

    pub(crate) fn sounding(&self) -> usize {
        self.seats.iter().flatten().filter(|(_, voice)| !voice.is_over()).count()
    }

    pub(crate) fn voices(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.seats.iter_mut().flatten().map(|(_, voice)| voice)
    }
}

impl agb_tracker::Mixer for Section {
    type ChannelId = VoiceId;
    type SoundChannel = Voice;

    fn channel(&mut self, wanted: &VoiceId) -> Option<&mut Voice> {
        let (_, voice) = self.seats.iter_mut().flatten().find(|(id, _)| id == wanted)?;
        (!voice.is_over()).then_some(voice)
    }

    fn play_sound(&mut self, voice: Voice) -> Option<VoiceId> {
        Some(self.play(voice))
    }
}
