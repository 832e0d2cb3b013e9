//! The rules of a room, on a made-up clock.

use libtrax::live::{
    ClientMessage, Handled, LONGEST_GAME, OfferKind, Phrase, Player, RefusalCode, Room, RoomId, RoomOptions,
    Ticked, TimeControl, TokenHash, write_state,
};
use libtrax::record::{Boards, CellName, Ending, write_moves};
use libtrax::rules::Colour::{self, Black, White};
use libtrax::rules::Variant;

const TAKEBACK: ClientMessage = ClientMessage::Offer { kind: OfferKind::Takeback };
const DRAW: ClientMessage = ClientMessage::Offer { kind: OfferKind::Draw };

struct Match {
    room: Room,
    boards: Boards,
    now: u64,
}

impl Match {
    fn new(variant: Variant, control: Option<TimeControl>) -> Match {
        let mut room = Room::new(
            RoomId::parse("a").unwrap(),
            RoomOptions { rules: variant.into(), ..RoomOptions::default() },
            control,
            &[],
        );
        [1, 2]
            .into_iter()
            .try_for_each(|byte| room.join(&TokenHash([byte; 32]).into(), &Player::default(), White, 0))
            .unwrap();
        Match { room, boards: Boards::default(), now: 0 }
    }

    fn after(moves: &str) -> Match {
        let mut game = Match::new(Variant::EightByEight, TimeControl::new(60, 2));
        game.play(moves);
        game
    }

    fn send(&mut self, seat: Colour, message: ClientMessage) -> Result<Handled, RefusalCode> {
        assert_eq!(self.room.tick(self.now), Ticked::Kept);
        let before = self.room.clone();
        let result =
            self.room.handle(seat, &message, self.now, &mut self.boards).map_err(|refusal| refusal.code);
        assert!(
            self.room == before || (result.is_ok() && self.room.state().version > before.state().version)
        );
        let json = serde_json::from_str(&write_state(self.room.state(), None, self.now)).unwrap();
        let read = libtrax::live::read_state(&json, self.now, &mut self.boards).unwrap().0;
        assert_eq!(
            write_state(&read, Some(seat), self.now + 5),
            write_state(self.room.state(), Some(seat), self.now + 5)
        );
        assert_eq!(ClientMessage::read(&message.write()), Ok(message));
        result
    }

    fn try_move(&mut self, ply: usize, text: &str) -> Result<Handled, RefusalCode> {
        self.send(Colour::to_move_after(ply), ClientMessage::Move { ply, notation: text.parse().unwrap() })
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|text| _ = self.try_move(self.room.state().moves.len(), text).unwrap());
    }

    fn moves(&self) -> String {
        write_moves(self.room.state().moves.iter().copied())
    }

    fn clocks(&self) -> [u64; 2] {
        self.room.state().clock.unwrap().both_left(self.now)
    }
}

#[test]
fn clocks_start_once_both_have_moved_and_allow_for_lag() {
    let mut game = Match::after("@0+");
    game.now = 500_000;
    game.play("B1+");
    assert_eq!(game.clocks(), [60_000; 2]);
    game.now += 10_000;
    game.play("C1+");
    assert_eq!(game.clocks(), [52_200, 60_000]);
    game.now += 50;
    game.play("D1+");
    assert_eq!(game.clocks(), [52_200, 62_000]);
}

#[test]
fn a_move_after_the_deadline_loses_on_time_and_one_just_before_it_counts() {
    for (now, result) in [(60_199, Ok(Handled::Done)), (60_200, Err(RefusalCode::GameOver))] {
        let mut game = Match { now, ..Match::after("@0+ B1+") };
        assert_eq!(game.try_move(2, "C1+"), result);
        assert_eq!(game.room.state().ending(), result.err().map(|_| Ending::Time(White)));
    }
}

#[test]
fn a_game_without_a_clock_is_never_lost_by_absence() {
    let mut game = Match::new(Variant::EightByEight, None);
    game.play("@0+ B1+");
    game.now = 1 << 40;
    game.play("C1+");
    assert_eq!((game.room.deadline(), game.room.state().outcome), (None, None));
}

#[test]
fn a_move_sent_twice_is_played_once_and_another_in_its_place_is_refused() {
    let mut game = Match::after("@0+ @1+");
    let before = game.room.clone();
    assert_eq!([game.try_move(1, "@1+"), game.try_move(0, "@0+")], [Ok(Handled::Done); 2]);
    assert_eq!(
        [game.try_move(1, "@1/"), game.try_move(0, "@0/")],
        [Err(RefusalCode::NotYourTurn), Err(RefusalCode::WrongPly)]
    );
    assert_eq!(game.room, before);
}

#[test]
fn a_takeback_returns_to_the_turn_of_whoever_asked() {
    for (asker, left) in [(White, "@0+ B1+"), (Black, "@0+")] {
        let mut game = Match::after("@0+ B1+ C1+");
        [asker, asker, !asker].into_iter().for_each(|seat| _ = game.send(seat, TAKEBACK).unwrap());
        assert_eq!((game.moves().as_str(), game.room.state().offer), (left, None));
        assert_eq!((game.room.deadline().is_some(), game.clocks()), (true, [60_000; 2]));
    }
}

#[test]
fn a_move_turns_an_offer_down_but_a_draw_offer_outlasts_ones_own_move() {
    let mut game = Match::after("@0+ B1+");
    game.send(White, TAKEBACK).unwrap();
    game.play("C1+");
    assert_eq!(game.room.state().offer, None);
    game.send(White, DRAW).unwrap();
    game.play("D1+");
    assert_eq!(game.room.state().offer, None);
    game.send(White, DRAW).unwrap();
    game.play("E1+");
    game.send(Black, DRAW).unwrap();
    assert_eq!(
        (game.room.state().ending(), game.room.state().score.written(White)),
        (Some(Ending::Agreement), "½".into())
    );
}

#[test]
fn after_the_end_only_phrases_and_a_rematch_are_left() {
    let (mut game, rematch) = (Match::after("@0+"), ClientMessage::Offer { kind: OfferKind::Rematch });
    assert_eq!(game.send(White, rematch.clone()), Err(RefusalCode::AlreadyStarted));
    game.send(White, ClientMessage::Resign).unwrap();
    for message in [ClientMessage::Resign, DRAW, TAKEBACK] {
        assert_eq!(game.send(Black, message), Err(RefusalCode::GameOver));
    }
    game.send(Black, ClientMessage::Say { phrase: Phrase::GoodGame }).unwrap();
    game.send(White, rematch.clone()).unwrap();
    assert_eq!(game.send(Black, rematch.clone()), Ok(Handled::RematchAgreed));
    let next = game.room.start_rematch(RoomId::parse("b").unwrap(), 0);
    assert_eq!(
        (next.seat_of(&TokenHash([1; 32]).into()), next.state().score.half_points),
        (Some(Black), [2, 0])
    );
    assert_eq!((game.send(White, rematch), game.room.state().offer), (Ok(Handled::Done), None));
}

#[test]
fn a_game_is_drawn_at_its_greatest_length() {
    let mut game = Match::new(Variant::Loop, None);
    // Crosses that are laid row by row force nothing and close no loop.
    let name = |ply: usize| match (ply % 40, ply / 40) {
        (0, 0) => "@0+".to_owned(),
        (column, row) => format!("{}+", CellName { column: column as u16 + 1, row: row as u16 + 1 }),
    };
    for ply in 0..LONGEST_GAME {
        let message = ClientMessage::Move { ply, notation: name(ply).parse().unwrap() };
        game.room.handle(Colour::to_move_after(ply), &message, 0, &mut game.boards).unwrap();
    }
    assert_eq!(game.try_move(LONGEST_GAME, &name(LONGEST_GAME)), Err(RefusalCode::GameOver));
    assert_eq!(game.room.state().ending(), Some(Ending::Agreement));
}

#[test]
fn thirteen_takebacks_cost_neither_player_any_time() {
    let mut game = Match::after("@0+ B1+");
    for _ in 0..13 {
        game.now += 3_000;
        game.play("C1+");
        game.now += 4_000;
        game.play("D1+");
        [White, Black].into_iter().for_each(|seat| _ = game.send(seat, TAKEBACK).unwrap());
        assert_eq!((game.moves().as_str(), game.clocks()), ("@0+ B1+", [60_000; 2]));
    }
}

#[test]
fn accepting_names_the_offer_and_a_declined_one_waits_for_a_move() {
    let mut game = Match::after("@0+ B1+");
    game.send(Black, TAKEBACK).unwrap();
    game.send(Black, DRAW).unwrap();
    assert_eq!(
        game.send(White, ClientMessage::Accept { kind: OfferKind::Takeback }),
        Err(RefusalCode::BadOffer)
    );
    game.send(White, ClientMessage::Decline).unwrap();
    assert_eq!([game.send(Black, DRAW), game.send(Black, TAKEBACK)], [Err(RefusalCode::BadOffer); 2]);
    game.play("C1+");
    game.send(Black, DRAW).unwrap();
    game.send(White, ClientMessage::Accept { kind: OfferKind::Draw }).unwrap();
    assert_eq!(game.room.state().ending(), Some(Ending::Agreement));
}

#[test]
fn a_time_for_each_move_is_not_carried_over() {
    let mut game = Match::new(Variant::EightByEight, Some(TimeControl::per_move(100)));
    game.play("@0+ B1+");
    game.now = 70_000;
    game.play("C1+");
    assert_eq!(game.clocks(), [100_000; 2]);
    game.send(White, ClientMessage::GiveTime).unwrap();
    game.now += 150_000;
    game.play("D1+");
    assert_eq!(game.clocks(), [100_000; 2]);
}

#[test]
fn a_game_can_be_cancelled_until_both_have_moved_even_if_that_is_taken_back() {
    assert_eq!(Match::after("@0+").send(White, ClientMessage::Cancel), Ok(Handled::Cancelled));
    let mut game = Match::after("@0+ B1+");
    [White, Black].into_iter().for_each(|seat| _ = game.send(seat, TAKEBACK).unwrap());
    assert_eq!(game.send(White, ClientMessage::Cancel), Err(RefusalCode::AlreadyStarted));
}

#[test]
fn after_a_start_a_clock_waits_for_its_player_for_at_most_ninety_seconds() {
    for (back_at, left) in [(60_000, 20_000), (200_000, 50_000)] {
        let mut game = Match::after("@0+ B1+");
        game.room.await_players(0);
        game.room.set_online([false, true], 1_000);
        for now in (1_000..=100_000).step_by(1_000) {
            game.room.set_online([now >= back_at, true], now);
            assert_eq!(game.room.tick(now), Ticked::Kept);
            game.now = now;
        }
        assert_eq!(game.clocks(), [left, 60_000]);
    }
}
