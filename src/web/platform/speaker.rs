//! Plays notes with the Web Audio API.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, GainNode};

/// Seconds. A tone that began at full volume would click.
const ATTACK: f64 = 0.004;
/// An exponential fade cannot reach zero.
const SILENT: f32 = 0.0005;

/// A tone that starts at once and dies away.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// Seconds from now.
    pub delay: f64,
    /// Seconds.
    pub length: f64,
    /// Hertz at its start and at its end.
    pub pitch: [f32; 2],
    /// A share of the loudest that the device can play.
    pub volume: f32,
}

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    /// Everything that is still to be heard goes through this.
    output: Option<GainNode>,
}

impl Speaker {
    /// Safari lets a context start only while it is handling a tap, and stops it again when the device sleeps.
    pub fn unlock(&self) {
        if let Some(context) =
            self.context.as_ref().filter(|context| context.state() != AudioContextState::Running)
        {
            _ = context.resume();
        }
    }

    /// Plays these in place of any that are still to come.
    pub fn play(&mut self, notes: &[Note]) -> Result<(), JsValue> {
        self.output.take().map(|output| output.disconnect()).transpose()?;
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        if notes.is_empty() {
            return Ok(());
        }
        // A browser keeps a context silent until the player has touched the page.
        _ = context.resume()?;
        let output = self.output.insert(context.create_gain()?);
        output.connect_with_audio_node(&context.destination())?;
        notes.iter().try_for_each(|note| schedule(context, output, note))
    }
}

fn schedule(context: &AudioContext, output: &GainNode, note: &Note) -> Result<(), JsValue> {
    let start = context.current_time() + note.delay;
    let end = start + note.length;
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency()
        .set_value_at_time(note.pitch[0], start)?
        .exponential_ramp_to_value_at_time(note.pitch[1], end)?;
    envelope
        .gain()
        .set_value_at_time(SILENT, start)?
        .exponential_ramp_to_value_at_time(note.volume, start + ATTACK)?
        .exponential_ramp_to_value_at_time(SILENT, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
