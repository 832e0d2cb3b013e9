//! Czech, in the terms of the boxed game's rule sheet.

mod advice;
mod narration;
mod training;

use super::{Label, LevelNames, Sentence, Topic, Translation, excerpt, named_level, place};
use crate::play::Day;
use crate::record::{Cause, CellName, Game, LinkError, MoveFault, Reader};
use crate::rules::{Axis, Bounds, Colour, IllegalMove, NoMoves, Outcome, Reason, Shape, Variant};

pub(super) static TRANSLATION: Translation = Translation { tag: "cs", name: "Čeština", label, say };

/// A noun's forms for 1, for 2 to 4, and for 0 or 5 and more.
type Forms = [&'static str; 3];

const TILES: Forms = ["kámen", "kameny", "kamenů"];
const MOVES: Forms = ["tah", "tahy", "tahů"];
const GAMES: Forms = ["hra", "hry", "her"];
const COLUMNS: Forms = ["sloupec", "sloupce", "sloupců"];
const ROWS: Forms = ["řadu", "řady", "řad"];

const LEVELS: LevelNames = [
    "První krůčky",
    "Mírný",
    "Pohodový",
    "Pozorný",
    "Mazaný",
    "Zdatný",
    "Silný",
    "Expert",
    "Mistr",
    "Plná síla",
];

fn label(label: Label) -> &'static str {
    match label {
        Label::New => "Nová hra",
        Label::Undo => "Zpět",
        Label::Redo => "Vpřed",
        Label::Rules => "Pravidla",
        Label::Menu => "Nabídka",
        Label::Close => "Zavřít",
        Label::Fit => "Ukázat vše",
        Label::PlayAgain => "Hrát znovu",
        Label::Board => {
            "Hrací plocha. Šipkami vybereš políčko, mezerníkem změníš kámen, Enterem ho přiložíš. Page Down přejde na další linii, tečka a čárka jdou po ní. Otazník popíše pozici."
        }
        Label::Announcements => "Co se děje na hrací ploše",
        Label::Moves => "Tahy",
        Label::ShapeName(Shape::Cross) => "kříž",
        Label::ShapeName(Shape::Slash) => "lomítko",
        Label::ShapeName(Shape::Backslash) => "zpětné lomítko",
        Label::TypeAMove => "Napiš tah",
        Label::Player(colour) => player(colour),
        Label::OnTurn => "na tahu",
        Label::Winner => "vítěz",
        Label::EitherIsFine => "Můžeš začít kterýmkoli.",
        Label::TwoWaysToWin => "Jak vyhrát",
        Label::ALoop => "Uzavřený obrazec",
        Label::InYourColour => "ve tvé barvě",
        Label::ALine => "Linie",
        Label::HowToStart => "Vyber políčko vedle kamene.",
        Label::HowToPoint => "Ukaž, kam má linie vést, a klikni.",
        Label::HowToUseKeys => "Mezerník změní kámen, Enter ho přiloží.",
        Label::HowToWriteAMove => "Tah je sloupec, řada a tvar, třeba B1+, B1/ nebo B1\\.",
        Label::PickATile => "Vyber kámen",
        Label::HoldToTry => "Podržením kartičky ho vyzkoušíš.",
        Label::NotAllowed => "To nejde",
        Label::BothComplete => "Obě barvy byly dokončeny naráz, a tak vyhrává ten, kdo táhl.",
        Label::Advice(label) => advice::label(label),
        Label::You => "Ty",
        Label::Computer => "Počítač",
        Label::Person => "Člověk",
        Label::PlayAFriend => "Hrát s kamarádem",
        Label::PlayTheComputer => "Hrát s počítačem",
        Label::PlayerOf(Colour::White) => "Bílý hráč",
        Label::PlayerOf(Colour::Black) => "Černý hráč",
        Label::WhoPlays(Colour::White) => "Kdo hraje za bílého?",
        Label::WhoPlays(Colour::Black) => "Kdo hraje za černého?",
        Label::PersonOrLevel => "Člověk, nebo počítač?",
        Label::ThinkingTime => "Čas na tah při plné síle",
        Label::Done => "Hotovo",
        Label::ComputerStarts => "Začíná počítač",
        Label::YouPlay(Colour::White) => "Hraješ za bílého.",
        Label::YouPlay(Colour::Black) => "Hraješ za černého.",
        Label::ComputerPlaysItself => "Hraje za obě barvy.",
        Label::YourTurn(Colour::White) => "Táhneš za bílého",
        Label::YourTurn(Colour::Black) => "Táhneš za černého",
        Label::YouWon => "Gratulujeme!",
        Label::ComputerWon => "Tentokrát byl lepší počítač.",
        Label::ComputersTurn => "Na tahu je počítač",
        Label::EnterItAfterwards => "Svůj tah potvrď, až zahraje.",
        Label::LetItMoveFirst => "Nech ho nejdřív táhnout, nebo zvol Zpět.",
        Label::Pause => "Pozastavit",
        Label::Paused => "Počítač čeká.",
        Label::PlayOn => "Pokračovat odsud",
        Label::ComputerLoading => "Počítač se načítá.",
        Label::ComputerStopped => "Počítač přestal odpovídat",
        Label::Restarting => "Spouští se znovu. O\u{A0}hru nepřijdeš.",
        Label::ComputerFailed => "Počítač nemůže hrát",
        Label::GameIsKept => "O\u{A0}hru nepřijdeš. Zkontroluj připojení a\u{A0}zkus to znovu.",
        Label::TryAgain => "Zkusit znovu",
        Label::NewGame => "Nová hra",
        Label::Variant => "Hrací deska",
        Label::WhoStarts => "Kdo začíná",
        Label::WhenNoMoves => "Když už nejde táhnout",
        Label::NoMovesRule(NoMoves::Draw) => "Je to remíza",
        Label::NoMovesRule(NoMoves::LastLoses) => "Kdo táhl poslední, prohrává",
        Label::Start => "Začít",
        Label::More => "Více",
        Label::ThisGame => "Tato hra",
        Label::Variation => "Varianta",
        Label::ToStart => "Na začátek",
        Label::PreviousMove => "Předchozí tah",
        Label::NextMove => "Další tah",
        Label::ToEnd => "Na konec",
        Label::PlayBack => "Přehrát",
        Label::StopPlayback => "Zastavit přehrávání",
        Label::Promote => "Povýšit na hlavní",
        Label::DeleteVariation => "Smazat variantu",
        Label::DeleteFromHere => "Smazat odsud dál",
        Label::Promoted => "Tato varianta je teď hlavní.",
        Label::MovesDeleted => "Tahy jsou smazané.",
        Label::CommentOnGame => "Komentář ke hře",
        Label::Title => "Název",
        Label::NameOf(Colour::White) => "Jméno bílého",
        Label::NameOf(Colour::Black) => "Jméno černého",
        Label::Result => "Výsledek",
        Label::Resign => "Vzdát se",
        Label::Resigns(Colour::White) => "Bílý se vzdává",
        Label::Resigns(Colour::Black) => "Černý se vzdává",
        Label::AgreeADraw => "Dohodnout remízu",
        Label::Reopen => "Zrušit výsledek",
        Label::GameEnded => "Hra je ukončená.",
        Label::GameReopened => "Hra pokračuje.",
        Label::Revert => "Vrátit",
        Label::Dismiss => "Skrýt zprávu",
        Label::Games => "Hry",
        Label::OpenAFile => "Otevřít soubor",
        Label::ExportAll => "Exportovat vše",
        Label::NoGamesYet => {
            "Sem se ukládá každá hra, kterou hraješ nebo otevřeš. Soubor můžeš na stránku i\u{A0}přetáhnout."
        }
        Label::PasteAGame => "Vlož hru nebo odkaz",
        Label::OpenPasted => "Otevřít",
        Label::Unfinished => "Rozehraná",
        Label::Rename => "Přejmenovat",
        Label::Delete => "Smazat",
        Label::CannotSave => "Nelze ukládat: úložiště prohlížeče je plné nebo zakázané.",
        Label::Download => "Stáhnout",
        Label::GameSetAside => {
            "Uložená hra je poškozená, nebo pochází z\u{A0}novější verze. Zůstává odložená stranou."
        }
        Label::KeptAsCopy => "Hra se změnila i\u{A0}v\u{A0}jiné kartě. Obě podoby najdeš ve Hrách.",
        Label::Share => "Sdílet",
        Label::Link => "Odkaz",
        Label::AboutLinks => {
            "Odkaz obsahuje tahy, ale ne jména, komentáře ani varianty. Kamarád může zahrát tah a\u{A0}poslat ti odkaz zpátky."
        }
        Label::LinkHolds => "Odkaz obsahuje",
        Label::WholeGame => "Celou hru",
        Label::UpToHere => "Tahy až sem",
        Label::SendLink => "Poslat odkaz",
        Label::CopyLink => "Zkopírovat odkaz",
        Label::SendYourMove => "Poslat tah",
        Label::LinkCopied => "Odkaz je zkopírovaný.",
        Label::CopyItYourself => "Zkopíruj si odkaz z\u{A0}pole nahoře.",
        Label::LinkDiverges => "Odkaz se od tvé hry liší, a\u{A0}tak je z\u{A0}něj varianta.",
        Label::LinkIsEarlier => "Tvoje hra už je dál než tento odkaz.",
        Label::SaveAs => "Uložit",
        Label::GameFile => "Hru (.trx)",
        Label::PngPicture => "PNG",
        Label::SvgPicture => "SVG",
        Label::ChooseAGame => "Vyber hru",
        Label::AddAll => "Přidat vše",
        Label::NoRoomForMore => "Víc jich prohlížeč neuloží.",
        Label::OpenAsUnlimited => "Otevřít jako neomezenou",
        Label::CannotOpenFile => "Soubor nejde otevřít",
        Label::CannotOpenLink => "Odkaz nejde otevřít",
        Label::CannotOpenText => "Text nejde otevřít",
        Label::FileUnavailable => "Prohlížeč ho nedokázal přečíst.",
        Label::Training(label) => training::label(label),
        Label::Language => "Jazyk",
        Label::Theme => "Vzhled",
        Label::Automatic => "Automatický",
        Label::Light => "Světlý",
        Label::Dark => "Tmavý",
        Label::Sound => "Zvuky",
        Label::SoundOn => "Zapnuté",
        Label::SoundOff => "Vypnuté",
        Label::MoveBox => "Pole pro psaní tahů",
        Label::Shown => "Zobrazit",
        Label::Hidden => "Skrýt",
        Label::Unofficial => {
            "Trax vymyslel David Smith a jeho název je ochranná známka. Toto je neoficiální verze."
        }
        Label::SpecialRules => "Tato hra se od pravidel níže liší",
        Label::LastToMoveLoses => "Když už nejde táhnout, prohrává ten, kdo táhl poslední.",
        Label::HowToPlay => "Jak se hraje",
        Label::HelpTitle(topic) => help(topic)[0],
        Label::HelpText(topic) => help(topic)[1],
    }
}

fn help(topic: Topic) -> [&'static str; 2] {
    match topic {
        Topic::Laying => [
            "Přilož kámen",
            "Hráči střídavě přikládají jeden hrací kámen: s\u{A0}rovnými, nebo se zakulacenými linkami. Bílá musí navazovat na bílou a černá na černou. Prodloužit smíš kteroukoli barvu.",
        ],
        Topic::Forced => [
            "Vynucený tah",
            "Když do prázdného políčka vedou dvě linie stejné barvy, hodí se tam jediný kámen. Přiloží se hned, ještě v tomtéž tahu, a může vynutit další. Vynucené kameny mají zlatou tečku.",
        ],
        Topic::Loop => ["Vyhraj obrazcem", "Vytvoř ze své barvy uzavřený obrazec. Může být jakkoli velký."],
        Topic::Line => [
            "Nebo vyhraj linií",
            "Spoj svou barvou dva protější okraje přes 8 sloupců nebo 8 řad. Linie se smí klikatit, ale oba konce musí mířit ven.",
        ],
        Topic::Frame => [
            "Pomyslná hrací deska",
            "Kameny smějí zabrat nejvýš 8 sloupců a 8 řad. Deska nemá pevné místo, dokud ji kameny nevyplní. Pak se objeví její okraje. Šipky mezi hráči ukazují, kolik místa zbývá.",
        ],
        Topic::ThirdTrack => [
            "Zakázaný tah",
            "Tah není dovolen, pokud by do jednoho políčka vedly tři linie stejné barvy, třeba až po vynucených tazích.",
        ],
        Topic::Ending => [
            "Kdo vyhrává",
            "Vyhrává ten, čí obrazec nebo linie vznikne, ať kámen přiložil kdokoli. Jsou-li dokončeny obě naráz, vyhrává ten, kdo táhl (podle starších pravidel v krabici je to remíza). Když už nejde táhnout, hra končí remízou.",
        ],
        Topic::Controls => [
            "Jak táhnout",
            "Myší ukaž, kam má linie vést, a klikni. Prstem ťukni na políčko a pak na kartičku nebo na kámen; „+2“ na kartičce znamená dva vynucené kameny. Na klávesnici zobrazíš kurzor šipkou nahoru nebo dolů, šipkami ho posuneš, mezerníkem změníš kámen a Enterem ho přiložíš. Tah můžeš i napsat, třeba B1/.",
        ],
        Topic::Listening => [
            "S odečítačem obrazovky",
            "Každý tah se přečte i s vynucenými kameny a útoky, stejně jako políčko pod kurzorem. Page Down a Page Up přecházejí mezi liniemi, napřed mezi tvými. Tečka a čárka jdou po linii. Otazník řekne, jak hra stojí. Kámen „lomítko“ spojuje horní stranu s levou a dolní s pravou, „zpětné lomítko“ horní s pravou a dolní s levou.",
        ],
    }
}

fn say(sentence: &Sentence) -> String {
    match *sentence {
        Sentence::Label(fixed) => label(fixed).to_owned(),
        Sentence::Advice(ref words) => advice::say(words),
        Sentence::Narration(ref words) => narration::say(words),
        Sentence::LayFirstTile(colour) => format!("{}, polož první kámen", player(colour)),
        Sentence::ToMove(colour) => format!("{} je na tahu", player(colour)),
        Sentence::Thinking(colour) => format!("{} přemýšlí", player(colour)),
        Sentence::Level(level) => format!("Úroveň {}", level.number()),
        Sentence::NamedLevel(level) => named_level(level, &LEVELS),
        Sentence::Played(played, 0) => format!("Poslední tah byl {played}."),
        Sentence::Played(played, forced) => format!("Tah {played} vynutil {}.", count(forced, TILES)),
        Sentence::WouldForce(aimed, 0) => format!("{aimed} nevynutí žádný kámen."),
        Sentence::WouldForce(aimed, forced) => format!("{aimed} vynutí {}.", count(forced, TILES)),
        Sentence::FrameFixed(Axis::Across) => "Levý a pravý okraj desky jsou teď pevné.".to_owned(),
        Sentence::FrameFixed(Axis::Down) => "Horní a dolní okraj desky jsou teď pevné.".to_owned(),
        Sentence::Refusal(refusal, bounds) => explain(refusal, bounds),
        Sentence::CannotPlay { number: None, ref text } => format!("„{}“ není tah", excerpt(text)),
        Sentence::CannotPlay { number: Some(number), ref text } => {
            format!("{number}. tah „{}“ nejde zahrát", excerpt(text))
        }
        Sentence::Result(outcome) => result(outcome),
        Sentence::GameLength { moves, tiles } => format!("{}, {}.", count(moves, MOVES), count(tiles, TILES)),
        Sentence::CompletedForOpponent(mover) => {
            format!("{} svým tahem dokončil soupeřovu barvu.", player(mover))
        }
        Sentence::AcrossLines(length) => format!("přes {length} řad či sloupců"),
        Sentence::VariantName(variant) => variant_name(variant),
        Sentence::VariantNote(variant) => variant_note(variant),
        Sentence::RoomLeft { columns, rows } => {
            format!("Zbývá místo pro {} a {}", count(columns, COLUMNS), count(rows, ROWS))
        }
        Sentence::CommentOn(number, played) => format!("Komentář k\u{A0}tahu {number}, {played}"),
        Sentence::Day(Day { year, month, day }) => format!("{day}. {month}. {year}"),
        Sentence::Moves(moves) => count(moves, MOVES),
        Sentence::GamesFound(games) => format!("{}.", count(games, GAMES)),
        Sentence::GamesUnreadable(games) => format!("{games} nejde přečíst."),
        Sentence::GamesAdded(games) => {
            format!("{} {}.", form(games, ["Přibyla", "Přibyly", "Přibylo"]), count(games, GAMES))
        }
        Sentence::GamesKnown(games) => format!("{games} už tu {}.", form(games, ["byla", "byly", "bylo"])),
        Sentence::GamesDeleted(games) => {
            format!("{} {}.", form(games, ["Smazána", "Smazány", "Smazáno"]), count(games, GAMES))
        }
        Sentence::GamesSetAside(games) => {
            format!("Odloženo stranou kvůli poškození nebo novější verzi: {}.", count(games, GAMES))
        }
        Sentence::Place { line, number, ref text } => place([
            line.map(|line| format!("Řádek {line}")),
            number.map(|number| format!("{number}. tah")),
            (!text.is_empty()).then(|| format!("„{}“", excerpt(text))),
        ]),
        Sentence::Cause(fault) => cause(fault),
    }
}

fn cause(cause: Cause) -> String {
    let fixed = match cause {
        Cause::NoGame | Cause::Link(LinkError::NotAGame) => "Není v\u{A0}něm žádná hra.",
        Cause::Binary => "Není to text.",
        Cause::TooLarge => return format!("Soubor smí mít nejvýš {} MB.", Reader::MOST_BYTES / 1_000_000),
        Cause::TooManyGames => return format!("Soubor smí mít nejvýš {} her.", Reader::MOST_GAMES),
        Cause::TooManyMoves => {
            return format!("Hra smí mít i s variantami nejvýš {} tahů.", Game::MOST_MOVES);
        }
        Cause::TooDeep => {
            return format!("Do sebe smí být vnořeno nejvýš {} variant.", Game::DEEPEST_VARIATION);
        }
        Cause::NewerVersion | Cause::Link(LinkError::NewerVersion) => {
            "Pochází z\u{A0}novější verze. Načti stránku znovu a\u{A0}zkus to ještě jednou."
        }
        Cause::UnknownVariant => "Tento druh hry se tu nehraje.",
        Cause::Move(MoveFault::Notation(_)) => label(Label::HowToWriteAMove),
        Cause::Move(MoveFault::Illegal(refusal, bounds)) => return explain(refusal, bounds),
        Cause::OldShape => "Toto písmeno starého zápisu se nehodí k\u{A0}liniím, které do políčka vedou.",
        Cause::WrongNumber => "Číslo tahu nenavazuje, takže nějaký tah chybí, nebo je tu dvakrát.",
        Cause::Ambiguous => "Může to být tah i komentář. Dej ho na vlastní řádek, nebo do složených závorek.",
        Cause::Unclosed => "Závorka není uzavřená.",
        Cause::Malformed => "Tomuto zápisu nejde porozumět.",
        Cause::Link(LinkError::CutShort) => "Chybí mu konec. Nech si poslat celý odkaz.",
        Cause::Link(LinkError::Altered) => "Byl pozměněn. Nech si ho poslat znovu.",
    };
    fixed.to_owned()
}

fn explain(refusal: IllegalMove, bounds: Bounds) -> String {
    let length = |size: i32, axis| count(size as usize, if axis == Axis::Across { COLUMNS } else { ROWS });
    match refusal {
        IllegalMove::GameOver => "Hra už skončila.".to_owned(),
        IllegalMove::NotAFirstMove => "První tah je @0+ nebo @0/.".to_owned(),
        IllegalMove::Occupied => "Tam už kámen leží.".to_owned(),
        IllegalMove::NotTouching => "Kámen musí ležet hned vedle jiného.".to_owned(),
        IllegalMove::Mismatch => "Ten kámen by spojil bílou linii s černou.".to_owned(),
        IllegalMove::FrameFull { axis, size } => {
            format!("Pomyslná hrací deska je plná: už má {}.", length(size, axis))
        }
        IllegalMove::SizeLimit { axis } => {
            format!("Hra smí mít nejvýš {}.", length(Variant::SIZE_LIMIT, axis))
        }
        IllegalMove::ThreeTracks { cell, colour } => {
            let colour = if colour == Colour::White { "bílé" } else { "černé" };
            format!(
                "Do políčka {} by vedly tři {colour} linie a takový kámen není.",
                CellName::of(cell, bounds)
            )
        }
    }
}

fn result(outcome: Outcome) -> String {
    let how = match outcome.reason() {
        Reason::Loop => " uzavřeným obrazcem",
        Reason::Line => " linií",
        Reason::NoMoves => ": už nejde táhnout",
        Reason::Resignation => ": soupeř se vzdal",
        Reason::Agreement => " dohodou",
        Reason::Time => " na čas",
    };
    match outcome.winner() {
        Some(colour) => format!("{} vyhrál{how}", player(colour)),
        None => format!("Remíza{how}"),
    }
}

fn player(colour: Colour) -> &'static str {
    match colour {
        Colour::White => "Bílý",
        Colour::Black => "Černý",
    }
}

fn count(number: usize, forms: Forms) -> String {
    format!("{number} {}", form(number, forms))
}

fn form(number: usize, [one, few, many]: Forms) -> &'static str {
    match number {
        1 => one,
        2..=4 => few,
        _ => many,
    }
}

fn variant_name(variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        (Some(size), Some(_)) => format!("{size} × {size}"),
        (Some(size), None) => format!("Jen obrazce {size} × {size}"),
        (None, Some(_)) => "Neomezená".to_owned(),
        (None, None) => "Jen obrazce".to_owned(),
    }
}

fn variant_note(variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        _ if variant == Variant::EightByEight => {
            "Hra z krabice: nejvýš 8 kamenů na šířku i na výšku.".to_owned()
        }
        (Some(size), Some(length)) => format!("Deska {size} × {size}. Linie musí vést přes {length} kamenů."),
        (Some(size), None) => format!("Deska {size} × {size}. Vyhrává jen uzavřený obrazec."),
        (None, Some(length)) => {
            format!("Bez desky. Linie vede přes celou hru, nejméně přes {length} kamenů.")
        }
        (None, None) => "Bez desky. Vyhrává jen uzavřený obrazec.".to_owned(),
    }
}
