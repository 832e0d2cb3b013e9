//! The sounds of a move, as notes for the browser to play.

/// A tone that starts at once and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Seconds from now.
    pub delay: f64,
    /// Seconds.
    pub length: f64,
    /// Hertz at its start and at its end. A quick fall sounds like wood, a steady pitch like a bell.
    pub pitch: [f32; 2],
    /// A share of the loudest that the device can play.
    pub volume: f32,
}

const LAID: Note = Note { delay: 0.0, length: 0.09, pitch: [440.0, 190.0], volume: 0.2 };
const FORCED: Note = Note { delay: 0.0, length: 0.07, pitch: [700.0, 520.0], volume: 0.09 };
const CHIME: Note = Note { delay: 0.0, length: 0.55, pitch: [0.0; 2], volume: 0.08 };
/// Each forced tile sounds a semitone higher than the one before, up to an octave.
const SEMITONE: f32 = 1.059_463;
/// C major, upwards.
const WIN: [f32; 4] = [523.25, 659.25, 783.99, 1046.5];
const BETWEEN_CHIMES: f64 = 0.11;

/// `landings` are the milliseconds from now at which the tile laid and each forced tile come down.
pub fn notes(landings: &[f64], wins: bool) -> Vec<Note> {
    let (mut notes, mut rise, mut delay) = (Vec::new(), 1.0_f32, 0.0);
    for landing in landings {
        delay = landing / 1000.0;
        if notes.is_empty() {
            notes.push(Note { delay, ..LAID });
        } else {
            notes.push(Note { delay, pitch: FORCED.pitch.map(|pitch| pitch * rise), ..FORCED });
            rise = (rise * SEMITONE).min(2.0);
        }
    }
    for pitch in WIN.into_iter().filter(|_| wins) {
        delay += BETWEEN_CHIMES;
        notes.push(Note { delay, pitch: [pitch; 2], ..CHIME });
    }
    notes
}
