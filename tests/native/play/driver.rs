//! Stands in for the browser: it sends the app what a player does, and reads what the page shows.

use libtrax::board::geometry::{Point, Viewport};
use libtrax::board::scene::Scene;
use libtrax::board::view::{Device, Input, Phase, Pointer};
use libtrax::play::action::MoveBoxAction;
use libtrax::play::effect::{HistoryEntry, WorkerEvent};
use libtrax::play::event::Event;
use libtrax::play::input::{Focus, KeyPress};
use libtrax::play::open_game::GameOptions;
use libtrax::play::request::{FileArrival, Request};
use libtrax::play::widgets::element::{Element, Node, Response, Trigger};
use libtrax::play::{Action, App, Calendar, Effect, Environment, PushSupport};
use libtrax::record::import::File;
use libtrax::record::{Notation, write_moves};
use libtrax::text::{Catalogue, Day, Language};

use super::browser::{Browser, History, LANGUAGES, language_file, new_token};

pub const PHONE: Viewport = Viewport { width: 360.0, height: 400.0, density: 2.0 };
pub const DESKTOP: Viewport = Viewport { width: 840.0, height: 800.0, density: 1.0 };

pub struct Driver {
    pub app: App,
    pub browser: Browser,
    /// The time in milliseconds. Only a test moves it.
    pub now: f64,
    pub calendar: Calendar,
    /// Each load of the page has its own random numbers.
    seed: u64,
    has_server: bool,
    push: PushSupport,
    address: String,
    parameters: Vec<(String, String)>,
    /// Every action that the app has been given.
    pub log: Vec<Action>,
}

impl Driver {
    /// Two people at an empty board, with these parameters in the URL.
    pub fn open(viewport: Viewport, parameters: &[(&str, &str)]) -> Driver {
        let parameters = parameters.iter().chain(&[("opponent", "human")]);
        let parameters = parameters.map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        Driver::visit(viewport, Environment { parameters, ..Default::default() })
    }

    pub fn visit(viewport: Viewport, environment: Environment) -> Driver {
        let calendar =
            Calendar { milliseconds: 1_773_000_000_000, today: Day { year: 2026, month: 3, day: 9 } };
        let browser =
            Browser { storage: environment.storage.iter().cloned().collect(), ..Browser::default() };
        Driver::start(viewport, environment, browser, calendar)
    }

    fn start(
        viewport: Viewport,
        mut environment: Environment,
        browser: Browser,
        calendar: Calendar,
    ) -> Driver {
        environment.languages =
            LANGUAGES.map(|(tag, name, _)| (Language::from_tag(tag).unwrap(), name.into())).into();
        let app = App::new(&environment, first_catalogue(&environment), calendar);
        let mut driver = Driver {
            app,
            browser,
            now: 0.0,
            calendar,
            seed: environment.seed,
            has_server: environment.token.is_some(),
            parameters: environment.parameters,
            push: environment.push,
            address: environment.address,
            log: Vec::new(),
        };
        driver.input(Input::Resize(viewport));
        driver.go(0);
        driver
    }

    /// Another tab, with a copy of the storage as it is now.
    pub fn new_tab(&self) -> Driver {
        self.load(None, History::default(), self.calendar)
    }

    pub fn reloaded(&self) -> Driver {
        self.reloaded_on(self.calendar)
    }

    pub fn reloaded_on(&self, calendar: Calendar) -> Driver {
        self.load(self.browser.tab.clone(), self.browser.history.clone(), calendar)
    }

    fn load(&self, tab: Option<String>, history: History, calendar: Calendar) -> Driver {
        let storage = self.browser.storage.clone().into_iter().collect();
        let history_depth = history.current().depth;
        let parameters = if tab.is_some() { self.parameters.clone() } else { Vec::new() };
        let browser = Browser {
            storage: self.browser.storage.clone(),
            archives: self.browser.archives.clone(),
            history,
            ..Default::default()
        };
        Driver::start(
            DESKTOP,
            Environment {
                storage,
                tab,
                history_depth,
                parameters,
                token: self.has_server.then(new_token),
                push: self.push,
                address: self.address.clone(),
                seed: self.seed.wrapping_mul(31).wrapping_add(1 + self.now as u64),
                ..Default::default()
            },
            browser,
            calendar,
        )
    }

    pub fn follow_link(&mut self, link: &str) {
        let fragment = link[link.find('#').unwrap_or(link.len())..].to_owned();
        self.browser.history.push(HistoryEntry { depth: None, fragment });
        self.go(0);
    }

    /// Back is −1.
    pub fn go(&mut self, steps: isize) {
        let arrival = self.browser.history.go(steps);
        self.act(arrival);
    }

    pub fn open_file(&mut self, bytes: impl AsRef<[u8]>) {
        let file = File { name: "games.trx".to_owned(), bytes: bytes.as_ref().to_vec() };
        self.act(Request::Files(FileArrival::Dropped, Ok(vec![file])).into());
    }

    /// The first screen has a link with the game's terms in place of the button.
    pub fn open_new_game(&mut self) {
        let button = if self.find("class", "welcome").is_empty() { "New".to_owned() } else { self.terms() };
        self.click(&button);
    }

    pub fn start_game(&mut self, options: GameOptions) {
        self.act(Request::NewGame(options).into());
        self.click("Start");
    }

    /// Scrolls the one list that draws only the rows in sight.
    pub fn scroll_list(&mut self, pixels: usize) {
        let scroll = |element: &Element| match element.handlers[..] {
            [(Trigger::Scroll, Response::FromScroll(make))] => Some(make(pixels)),
            _ => None,
        };
        self.act(self.elements().iter().find_map(scroll).expect("a list scrolls"));
    }

    #[track_caller]
    pub fn click_all(&mut self, buttons: &[&str]) {
        for words in buttons {
            self.click(words);
        }
    }

    /// Clicks the button with this name in a row of a list, counted among those that are drawn.
    pub fn click_in_row(&mut self, row: usize, name: &str) {
        let row = self.elements().into_iter().filter(|element| element.tag == "li").nth(row).expect("a row");
        let is_named = |part: &Element| {
            part.tag == "button" && (text(part) == name || part.attribute("class") == Some(name))
        };
        let button = descendants(&row).into_iter().find(is_named).expect("the row has that button");
        self.act(action_of(&button, Trigger::Click).expect("it can be clicked"));
    }

    /// Types in the field with this label.
    pub fn fill(&mut self, label: &str, value: &str) {
        let is_labelled = |part: &Element| {
            (part.tag == "label" && text(part) == label) || part.attribute("aria-label") == Some(label)
        };
        let field =
            descendants(&self.elements().into_iter().find(is_labelled).expect("a field has that label"));
        let action = field.iter().find_map(|part| match part.handlers[..] {
            [(Trigger::Input, Response::FromValue(make))] => Some(make(value.to_owned())),
            _ => None,
        });
        self.act(action.expect("it takes text"));
    }

    /// A desktop, at rest after these moves.
    pub fn after(moves: &str) -> Driver {
        Driver::open(DESKTOP, &[]).with(moves)
    }

    pub fn with(mut self, moves: &str) -> Driver {
        self.enter(moves);
        assert_eq!(self.moves(), moves, "{}", self.status());
        self.rest();
        self
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.log.push(action.clone());
        let effects = self.app.handle(action, self.now, self.calendar);
        let replies = Vec::from_iter(effects.iter().flat_map(|effect| self.browser.carry_out(effect)));
        replies.into_iter().for_each(|reply| _ = self.act(reply));
        effects
    }

    /// Moves the clock on, firing each timer on the way.
    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        while let Some(due) = self.browser.timer.take_if(|due| *due <= end) {
            self.now = self.now.max(due);
            self.act(Action::Event(Event::Timer));
        }
        self.now = end;
        self.app.advance(end);
    }

    /// The worker posts a line.
    pub fn say(&mut self, line: &str) {
        self.hear_worker(WorkerEvent::Said(line.to_owned()));
    }

    pub fn fail_worker(&mut self) {
        self.hear_worker(WorkerEvent::Failed);
    }

    fn hear_worker(&mut self, event: WorkerEvent) {
        self.act(Action::Event(Event::Engine(self.browser.worker.expect("a worker runs"), event)));
    }

    /// The worker chooses this move, and the clock goes on until it is laid.
    pub fn answer(&mut self, chosen: &str) {
        self.say(&format!("bestmove {chosen}"));
        self.wait(self.browser.timer.map_or(0.0, |due| due - self.now));
    }

    pub fn input(&mut self, input: Input) {
        self.act(Action::Board(input));
    }

    /// Lets every animation end.
    pub fn rest(&mut self) {
        self.now += 10_000.0;
        self.app.advance(self.now);
        assert!(!self.is_moving(), "the board never comes to rest");
    }

    /// Types in the move box, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.act(Action::MoveBox(MoveBoxAction::Type(text.to_owned())));
        self.act(Action::MoveBox(MoveBoxAction::Submit));
    }

    /// Presses keys, by the browser's names for them, while the board has the keyboard.
    pub fn press(&mut self, keys: &[&str]) {
        for key in keys {
            if let Some(action) = self.app.key_action(&key_press(key)) {
                self.act(action);
            }
        }
    }

    /// The point so many cells across and down from the centre of a cell such as `B1`.
    pub fn point(&self, cell: &str, across: f32, down: f32) -> Point {
        let table = self.app.board_view();
        let name = format!("{cell}+").parse::<Notation>().expect("a cell's name").cell;
        table.lens(self.now).square(name.locate(table.board().bounds())).at(Point::new(across, down))
    }

    pub fn pointer(&mut self, device: Device, phase: Phase, at: Point) {
        self.input(Input::Pointer(Pointer { phase, id: 0, device, at }));
    }

    pub fn hover(&mut self, cell: &str, across: f32, down: f32) {
        self.pointer(Device::Mouse, Phase::Move, self.point(cell, across, down));
    }

    pub fn tap(&mut self, device: Device, at: Point) {
        self.pointer(device, Phase::Down, at);
        self.pointer(device, Phase::Up, at);
    }

    /// Fires an event at the one element whose attribute has this value.
    pub fn fire(&mut self, trigger: Trigger, attribute: &str, value: &str) {
        let [element] = &self.find(attribute, value)[..] else { panic!("not just one {attribute}={value}") };
        let action = action_of(element, trigger).expect("the element answers the event");
        self.act(action);
    }

    /// Picks the option with this text from the list with this name.
    pub fn choose(&mut self, name: &str, words: &str) {
        let list = &self.find("name", name)[0];
        let index = descendants(list)[1..].iter().position(|option| text(option) == words);
        let [(Trigger::Input, Response::OneOf(actions))] = &list.handlers[..] else { panic!("not a list") };
        self.act(actions[index.expect("an option says so")].clone());
    }

    /// Clicks the button or the choice with this text, name or title, or the chip with these words.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        if let Some(index) = self.chips().iter().position(|chip| chip == words) {
            self.act(action_of(&self.find("class", "chooser")[index], Trigger::Click).unwrap());
            return;
        }
        let is_title = |part: &Element| part.attribute("class") == Some("title") && text(part) == words;
        let is_named = |element: &Element| {
            text(element) == words
                || element.tag == "button"
                    && (element.attribute("aria-label") == Some(words)
                        || descendants(element).iter().any(is_title))
        };
        let named = self.elements().into_iter().rev().filter(is_named);
        let mut parts = named.flat_map(|element| descendants(&element));
        let action =
            parts.find_map(|part| action_of(&part, Trigger::Click).or(action_of(&part, Trigger::Input)));
        let Some(action) = action else { panic!("nothing to click says {words}: {:?}", self.buttons()) };
        self.act(action);
    }
}

/// What the page shows.
impl Driver {
    pub fn moves(&self) -> String {
        write_moves(self.app.board_view().board().moves())
    }

    /// The move in preview.
    pub fn aimed(&self) -> Option<String> {
        let table = self.app.board_view();
        Some(Notation::of(table.aim()?.chosen()?, table.board()).to_string())
    }

    /// The words on every button, or its name if it has none.
    pub fn buttons(&self) -> Vec<String> {
        let words =
            |button: &Element| button.attribute("aria-label").map_or_else(|| text(button), str::to_owned);
        self.elements().iter().filter(|element| element.tag == "button").map(words).collect()
    }

    pub fn status(&self) -> String {
        text(&self.find("role", "status")[0])
    }

    /// The name and the note of each player.
    pub fn chips(&self) -> Vec<String> {
        let words = |chip: &Element| match descendants(chip).iter().find(|part| part.tag == "input") {
            Some(field) => {
                let typed = field.attribute("value").filter(|name| !name.is_empty());
                format!("{} {}", typed.or(field.attribute("placeholder")).unwrap(), text(chip))
            }
            None => text(chip),
        };
        self.find("class", "player").iter().map(words).collect()
    }

    /// What the first screen says of the game that its tiles start.
    pub fn terms(&self) -> String {
        text(&self.find("class", "link")[0])
    }

    pub fn fragment(&self) -> &str {
        &self.browser.history.current().fragment
    }

    /// The last thing that a screen reader was given.
    pub fn heard(&self) -> String {
        descendants(&self.find("role", "log")[0]).last().map(text).unwrap_or_default()
    }

    pub fn notices(&self) -> String {
        String::from_iter(self.find("class", "notices").iter().map(text)).replace("Dismiss", "")
    }

    /// The list of moves, with brackets for each step of a variation's indent.
    pub fn move_list(&self) -> String {
        let entry = |node: &Node| {
            let Node::Element(entry) = node else { return None };
            let Some(style) = entry.attribute("style") else { return Some(text(entry)) };
            let depth = style.strip_prefix("--depth:")?.parse().ok()?;
            let moves = descendants(entry).into_iter().filter(|part| part.tag == "button");
            let moves = Vec::from_iter(moves.map(|part| text(&part))).join(" ");
            Some(format!("{}{moves}{}", "(".repeat(depth), ")".repeat(depth)))
        };
        Vec::from_iter(self.find("class", "moves")[0].children.iter().filter_map(entry)).join(" ")
    }

    /// The words of each row that is drawn in a list of games.
    pub fn rows(&self) -> Vec<String> {
        let words = |row: &Element| {
            let spans = descendants(row)
                .into_iter()
                .filter(|part| part.attribute("class") != Some("word"))
                .filter(|part| matches!(part.children.first(), Some(Node::Text(_))));
            Vec::from_iter(spans.filter_map(|part| match &part.children[0] {
                Node::Text(words) => Some(words.trim().to_owned()),
                _ => None,
            }))
            .join(" | ")
        };
        self.elements().iter().filter(|element| element.tag == "li").map(words).collect()
    }

    /// The main line of each stored game, in alphabetical order.
    pub fn stored_games(&self) -> Vec<String> {
        let main_line = |stored: &String| {
            let fields: serde_json::Value = serde_json::from_str(stored).ok()?;
            let lines = fields["game"].as_str()?.lines().filter(|line| !line.starts_with('#'));
            Some(Vec::from_iter(lines).join(" "))
        };
        let stored = self.browser.storage.iter().filter(|(key, _)| key.starts_with("trax.game."));
        let mut games = Vec::from_iter(stored.filter_map(|(_, stored)| main_line(stored)));
        games.sort();
        games
    }

    pub fn scene(&self) -> Scene {
        self.app.scene(self.now)
    }

    pub fn is_moving(&self) -> bool {
        self.app.board_view().is_moving(self.now)
    }

    pub fn elements(&self) -> Vec<Element> {
        descendants(&self.app.page().root)
    }

    pub fn find(&self, attribute: &str, value: &str) -> Vec<Element> {
        self.elements().into_iter().filter(|element| element.attribute(attribute) == Some(value)).collect()
    }
}

/// The page's scripts choose the language from the URL, and then from the settings.
fn first_catalogue(environment: &Environment) -> Catalogue {
    let find = |pairs: &[(String, String)], name| {
        pairs.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
    };
    let settings =
        find(&environment.storage, "trax.settings").and_then(|text| serde_json::from_str(&text).ok());
    let stored = settings
        .filter(|it: &serde_json::Value| it["version"] == 1)
        .and_then(|it| Some(it["language"].as_str()?.to_owned()));
    let language = find(&environment.parameters, "lang").or(stored).and_then(|tag| Language::from_tag(&tag));
    let language = language.filter(|&language| language_file(language).is_some()).unwrap_or_default();
    crate::text::read_catalogue(language, &language_file(language).unwrap()).unwrap()
}

pub fn key_press(key: &str) -> KeyPress {
    KeyPress {
        key: key.to_owned(),
        code: String::new(),
        command: false,
        alt: false,
        shift: false,
        focus: Focus::Board,
    }
}

/// The element, and then all those within it.
pub fn descendants(element: &Element) -> Vec<Element> {
    let within = |node: &Node| if let Node::Element(child) = node { descendants(child) } else { Vec::new() };
    std::iter::once(element.clone()).chain(element.children.iter().flat_map(within)).collect()
}

pub fn text(element: &Element) -> String {
    let of_node = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(child) => text(child),
        Node::Nothing | Node::Picture(_) => String::new(),
    };
    element.children.iter().map(of_node).collect()
}

pub fn action_of(element: &Element, trigger: Trigger) -> Option<Action> {
    match element.handlers.iter().find(|(known, _)| *known == trigger)? {
        (_, Response::Fixed(action)) => Some(action.clone()),
        (_, Response::FromValue(_) | Response::FromScroll(_) | Response::OneOf(_)) => None,
    }
}
