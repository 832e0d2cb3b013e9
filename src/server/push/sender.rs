//! The queue of notifications, and the threads that send them.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use ureq::Agent;

use super::keys::PushKeys;
use super::notification::{Push, catalogues};
use super::subscription::PushServices;
use crate::server::log::trouble;
use crate::text::Catalogue;

const THREADS: usize = 4;
/// So that a service which hangs leaves threads for the others.
const THREADS_FOR_ONE_SERVICE: usize = 2;
const TIMEOUT: Duration = Duration::from_secs(10);
/// The waits before each further try.
const RETRY_DELAYS: [Duration; 4] =
    [Duration::from_secs(2), Duration::from_secs(30), Duration::from_secs(300), Duration::from_secs(3600)];
const LONGEST_QUEUE: usize = 10_000;
/// Seconds for which a service keeps a message for a device that is off.
const TIME_TO_LIVE: u32 = 7 * 86_400;

struct Job {
    push: Push,
    origin: String,
    failures: usize,
    due: Instant,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    /// The requests that are under way, by origin.
    busy: HashMap<String, usize>,
    /// The endpoint of each of those requests that may be tried again.
    repeatable: Vec<String>,
    /// The endpoints that their services no longer know.
    ended: Vec<String>,
}

enum Delivery {
    Done,
    Ended,
    Failed,
}

pub struct Pusher {
    keys: PushKeys,
    services: PushServices,
    /// The operator's `mailto:` or `https:` address. Without one, the site's is given.
    contact: Option<String>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Job {
    /// A game has one message at a time for each device.
    fn is_replaced_by(&self, other: &Push) -> bool {
        self.push.subscription.endpoint == other.subscription.endpoint
            && self.push.notification.game == other.notification.game
    }
}

impl Pusher {
    /// Its threads last as long as the process.
    pub fn start(keys: PushKeys, services: PushServices, contact: Option<String>) -> Arc<Pusher> {
        let pusher =
            Arc::new(Pusher { keys, services, contact, queue: Mutex::default(), changed: Condvar::new() });
        for _ in 0..THREADS {
            let pusher = pusher.clone();
            thread::spawn(move || pusher.work());
        }
        pusher
    }

    /// The list of services may have changed since the subscription was made, so it is checked again.
    pub fn send(&self, push: Push) {
        let Some(origin) = self.services.origin_of(&push.subscription.endpoint) else { return };
        let mut queue = self.queue();
        queue.jobs.retain(|job| !job.is_replaced_by(&push));
        if queue.jobs.len() == LONGEST_QUEUE {
            queue.jobs.pop_front();
        }
        queue.jobs.push_back(Job { push, origin, failures: 0, due: Instant::now() });
        self.changed.notify_one();
    }

    /// A device that has been shut out, or has turned notifications off, gets none that were waiting for it.
    pub fn keep_only(&self, is_subscribed: impl Fn(&str) -> bool) {
        let mut queue = self.queue();
        queue.jobs.retain(|job| is_subscribed(&job.push.subscription.endpoint));
        queue.repeatable.retain(|endpoint| is_subscribed(endpoint));
    }

    pub fn take_ended(&self) -> Vec<String> {
        std::mem::take(&mut self.queue().ended)
    }

    fn work(&self) {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT));
        let (agent, mut words) = (Agent::from(config.build()), None);
        loop {
            let job = self.next_job();
            let delivery = self.deliver(&job, &agent, words.get_or_insert_with(catalogues));
            self.finish(job, delivery);
        }
    }

    fn next_job(&self) -> Job {
        let mut queue = self.queue();
        loop {
            let has_room =
                |job: &Job| queue.busy.get(&job.origin).is_none_or(|&busy| busy < THREADS_FOR_ONE_SERVICE);
            let next =
                queue.jobs.iter().enumerate().filter(|(_, job)| has_room(job)).min_by_key(|(_, job)| job.due);
            let next = next.map(|(index, job)| (index, job.due.saturating_duration_since(Instant::now())));
            if let Some((index, Duration::ZERO)) = next {
                let job = queue.jobs.remove(index).expect("it has just been found");
                *queue.busy.entry(job.origin.clone()).or_default() += 1;
                queue.repeatable.push(job.push.subscription.endpoint.clone());
                return job;
            }
            let wait = next.map_or(Duration::MAX, |(_, wait)| wait);
            queue =
                self.changed.wait_timeout(queue, wait).expect("nothing panics while it holds the queue").0;
        }
    }

    fn deliver(&self, Job { push, origin, .. }: &Job, agent: &Agent, words: &[Catalogue]) -> Delivery {
        let Some(body) = push.subscription.encrypt(push.message(words)) else { return Delivery::Ended };
        let contact = self.contact.as_ref().unwrap_or(&push.subscription.site);
        let request = agent
            .post(&push.subscription.endpoint)
            .header("Authorization", self.keys.authorization(origin, contact))
            .header("Content-Encoding", "aes128gcm")
            .header("Content-Type", "application/octet-stream")
            .header("TTL", TIME_TO_LIVE)
            .header("Urgency", "high")
            .header("Topic", push.notification.topic());
        match request.send(&body[..]).map(|answer| answer.status().as_u16()) {
            Ok(200..300) => Delivery::Done,
            Ok(404 | 410) => Delivery::Ended,
            Ok(429 | 500..) | Err(_) => Delivery::Failed,
            Ok(status) => {
                trouble(
                    "push refused",
                    format_args!(
                        "the push service at {origin} has refused a notification with status {status}"
                    ),
                );
                Delivery::Done
            }
        }
    }

    fn finish(&self, mut job: Job, delivery: Delivery) {
        let mut queue = self.queue();
        if let Some(busy @ 2..) = queue.busy.remove(&job.origin) {
            queue.busy.insert(job.origin.clone(), busy - 1);
        }
        let listed = queue.repeatable.iter().position(|it| *it == job.push.subscription.endpoint);
        let is_wanted = listed.map(|index| queue.repeatable.swap_remove(index)).is_some()
            && !queue.jobs.iter().any(|newer| job.is_replaced_by(&newer.push));
        match (delivery, RETRY_DELAYS.get(job.failures)) {
            (Delivery::Done, _) => {}
            (Delivery::Ended, _) => {
                queue.jobs.retain(|other| other.push.subscription.endpoint != job.push.subscription.endpoint);
                queue.ended.push(job.push.subscription.endpoint);
            }
            (Delivery::Failed, None) => {
                trouble("push failed", format_args!("the push service at {} cannot be reached", job.origin))
            }
            (Delivery::Failed, Some(_)) if !is_wanted => {}
            (Delivery::Failed, Some(&delay)) => {
                job.failures += 1;
                job.due = Instant::now() + delay;
                queue.jobs.push_back(job);
            }
        }
        self.changed.notify_all();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("nothing panics while it holds the queue")
    }
}
