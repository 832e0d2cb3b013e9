//! The player's progress: what their games add to it, and the screen that shows it.

mod chart;
mod examiner;
mod screen;

use serde_json::Value;

use self::examiner::Examiner;
use self::screen::ProgressScreen;
use crate::play::navigation::{Feature, Host, Screen};
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;

struct ProgressFeature {
    progress: Shared<Progress>,
    assets: Shared<Assets>,
    examiner: Examiner,
}

pub fn feature(progress: &Shared<Progress>, assets: &Shared<Assets>) -> Box<dyn Feature> {
    Box::new(ProgressFeature {
        progress: progress.clone(),
        assets: assets.clone(),
        examiner: Examiner::default(),
    })
}

impl ProgressFeature {
    fn screen(&self) -> Box<dyn Screen> {
        Box::new(ProgressScreen { progress: self.progress.clone(), assets: self.assets.clone() })
    }
}

impl Feature for ProgressFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Progress => host.open(self.screen()),
            Request::GameEnded(played) => {
                let mut progress = self.progress.write();
                progress.add_result(played.result);
                progress.unexamined.push(played.clone());
            }
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == ProgressScreen::NAME).then(|| self.screen())
    }

    fn tick(&mut self, host: &mut Host) {
        self.examiner.tick(&mut self.progress.write(), host.calendar().daily());
    }

    fn engine_request(&self) -> Option<EngineRequest> {
        self.examiner.request()
    }

    fn on_engine_answer(&mut self, answer: &Answer) {
        self.examiner.on_answer(answer);
    }
}
