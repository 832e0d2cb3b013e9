use super::{count, player};
use crate::coach::{Motive, Slip};
use crate::play::words::{Advice, AdviceLabel};
use crate::rules::{Colour, Reason};

pub(super) fn label(label: AdviceLabel) -> &'static str {
    match label {
        AdviceLabel::Attacks => "Útoky",
        AdviceLabel::AttacksFor => "Kdo vidí útoky",
        AdviceLabel::NoAttackYet => "Teď nikdo neútočí. Každý útok se označí.",
        AdviceLabel::Nobody => "Nikdo",
        AdviceLabel::Both => "Oba",
        AdviceLabel::Hint => "Rada",
        AdviceLabel::Looking => "Hledám dobrý tah…",
        AdviceLabel::ShowTheMove => "Ukázat tah",
        AdviceLabel::PlayIt => "Zahrát tento tah",
        AdviceLabel::Guard => "Varování před tahem, který hned prohrává",
        AdviceLabel::Off => "Nevarovat",
        AdviceLabel::On => "Varovat",
        AdviceLabel::ThatMoveLoses => "Pozor, tenhle tah prohrává",
        AdviceLabel::ChooseAnother => "Vybrat jiný",
        AdviceLabel::PlayAnyway => "Přesto zahrát",
        AdviceLabel::Coach => "Trenér",
        AdviceLabel::Review => "Rozbor hry",
        AdviceLabel::Reviewing => "Procházím tahy…",
        AdviceLabel::Cancel => "Zrušit",
        AdviceLabel::Graph => "Graf, kdo na tom byl lépe",
        AdviceLabel::FromMove => "Od tahu",
        AdviceLabel::TurningPoints => "Zvraty",
        AdviceLabel::ShowWhy => "Ukázat proč",
        AdviceLabel::BetterMove => "Lepší tah",
        AdviceLabel::TryAgain => "Zkusit znovu",
        AdviceLabel::WhatCouldFollow => "Takhle to mohlo jít dál",
        AdviceLabel::BetterWay => "Počítač by zahrál tohle",
        AdviceLabel::Return => "Zpátky ke hře",
        AdviceLabel::Analysis => "Analýza",
        AdviceLabel::PickToPreview => "Vyber tah a uvidíš ho.",
        AdviceLabel::OnlyAPreview => "Jen ukázka",
        AdviceLabel::Level => "Hra je vyrovnaná",
    }
}

pub(super) fn say(advice: &Advice) -> String {
    match *advice {
        Advice::Attack(colour, ref cells) => format!("{} útočí na {}.", player(colour), cells.join(" a ")),
        Advice::LookAt(cell) => format!("Podívej se na políčko {cell}. Který kámen tam patří?"),
        Advice::Because(chosen, motive) => format!("Tah {chosen} {}.", because(motive)),
        Advice::WouldLose { winner, by, is_own_doing: true } => {
            format!("Takhle by {} pomohl {}.", to_player(winner), complete(by))
        }
        Advice::WouldLose { winner, by, .. } => {
            format!("{} by pak mohl takhle {}.", player(winner), complete(by))
        }
        Advice::Played { number, mover, played } => {
            format!("{number}. tah: {} zahrál {played}", player(mover))
        }
        Advice::Slip(Slip::LostAtOnce, _) => "Tím rovnou prohrál.".to_owned(),
        Advice::Slip(Slip::AllowedWin(moves), _) => format!("Tím dovolil soupeři vyhrát {}.", within(moves)),
        Advice::Slip(Slip::MissedWin(moves), _) => format!("Přitom mohl vyhrát {}.", within(moves)),
        Advice::Slip(Slip::Mistake, other) => format!("To byla chyba, která pomohla {}.", to_player(other)),
        Advice::TurningPoints(0) => "Žádná velká chyba se nenašla.".to_owned(),
        Advice::TurningPoints(1) => "Hra měla jeden zvrat. Vyber ho a uvidíš proč.".to_owned(),
        Advice::TurningPoints(found) => {
            format!("Hra měla {}. Jeden si vyber.", count(found, ["zvrat", "zvraty", "zvratů"]))
        }
        Advice::FindBetter(played) => format!("Najdi lepší tah než {played}."),
        Advice::Line(ref moves) => moves.clone(),
        Advice::WinsIn(colour, moves) => format!("{} vyhraje {}", player(colour), within(moves)),
        Advice::StandsBetter(colour) => format!("{} je na tom lépe", player(colour)),
        Advice::Share(colour, share) => format!("{} {share}\u{A0}%", player(colour)),
    }
}

fn because(motive: Motive) -> String {
    match motive {
        Motive::Wins(Reason::Line) => "dokončí tvou linii a vyhraje".to_owned(),
        Motive::Wins(_) => "uzavře tvůj obrazec a vyhraje".to_owned(),
        Motive::DoubleAttack => "vytvoří dva útoky najednou".to_owned(),
        Motive::WinsIn(moves) => format!("vede k\u{A0}výhře {}", within(moves)),
        Motive::Stops(colour, by) => format!("nedovolí {} {}", to_player(colour), complete(by)),
        Motive::StopsThreat(colour) => format!("nedovolí {} vyhrát dvěma tahy", to_player(colour)),
        Motive::Attacks => "vytvoří útok, který soupeř musí zastavit".to_owned(),
        Motive::ThreatensL => "hrozí výhrou dvěma tahy".to_owned(),
        Motive::Quiet => "je nejlepší, jaký počítač našel".to_owned(),
    }
}

fn within(moves: u32) -> String {
    match moves {
        1 => "jedním tahem".to_owned(),
        2 => "dvěma tahy".to_owned(),
        3 => "třemi tahy".to_owned(),
        4 => "čtyřmi tahy".to_owned(),
        _ => format!("do {moves}\u{A0}tahů"),
    }
}

fn complete(by: Reason) -> &'static str {
    if by == Reason::Line { "dokončit linii" } else { "uzavřít obrazec" }
}

fn to_player(colour: Colour) -> &'static str {
    if colour == Colour::White { "bílému" } else { "černému" }
}
