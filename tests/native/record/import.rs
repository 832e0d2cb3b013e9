//! What the page reads by itself, and what its worker sends it.

use std::rc::Rc;

use libtrax::record::import::{Batch, Fault, File, Found, Request, read_batches, read_own, read_simple};
use libtrax::record::{Cause, write_game, write_link};
use libtrax::rules::{Rules, Variant};

use super::saved::FROZEN;
use super::{MOVES, OUTGROWN, all, one, read};

fn batches(files: &[&str], variant: Option<Variant>) -> Vec<Batch> {
    let file = |(index, text): (usize, &&str)| File { name: format!("{index}.trx"), bytes: (*text).into() };
    read_batches(Request { files: files.iter().enumerate().map(file).collect(), variant }).collect()
}

fn items(batches: &[Batch]) -> Vec<Result<Found, Rc<Fault>>> {
    batches.iter().flat_map(|batch| batch.items.clone()).collect()
}

/// The variant of each game, and the one that was assumed.
fn variants(files: &[&str], variant: Option<Variant>) -> (Vec<Option<Variant>>, Option<Variant>) {
    let batches = batches(files, variant);
    let of_item = |item: Result<Found, Rc<Fault>>| Some(read_own(&item.ok()?.text).unwrap().rules().variant);
    (items(&batches).into_iter().map(of_item).collect(), batches.last().unwrap().assumed)
}

#[test]
fn the_page_reads_a_stored_game_and_nothing_damaged() {
    assert_eq!(read_own(FROZEN), Some(one(FROZEN)));
    for (sound, damaged) in
        [("format 1", "format 2"), ("B2\\", "B9\\"), ("# Title", "# Tilte"), ("8x8", "9x9")]
    {
        assert_eq!(read_own(&FROZEN.replace(sound, damaged)), None, "{damaged}");
    }
    assert_eq!(read_own(MOVES), None);
}

#[test]
fn the_page_reads_own_files_links_and_plain_lists_and_leaves_the_rest() {
    let link = format!("https://example.org/trax/#{}", write_link(&one(MOVES)));
    let windows = format!("\u{feff}{FROZEN}\n{FROZEN}").replace('\n', "\r\n");
    for text in [FROZEN, &windows, &link, MOVES, " @0+\tb1+\n"] {
        assert_eq!(read_simple(text.as_bytes(), Rules::default()), Some(all(text)), "{text}");
    }
    for text in ["", "1. @0+", "A1S", "@0+ A1+", "@0+ @0/", "@0+ resign", OUTGROWN, &format!("Look: {link}")]
    {
        assert_eq!(read_simple(text.as_bytes(), Rules::default()), None, "{text}");
    }
}

#[test]
fn one_game_that_outgrows_the_frame_makes_the_unnamed_games_of_its_file_unlimited() {
    use Variant::{EightByEight, Loop, Unlimited};
    let wide = format!("{MOVES}\n{OUTGROWN}\nLoop Trax\n{MOVES}");
    assert_eq!(
        variants(&[&wide, MOVES], None),
        ([Unlimited, Unlimited, Loop, EightByEight].map(Some).to_vec(), Some(Unlimited))
    );
    assert_eq!(
        variants(&[&wide], Some(EightByEight)),
        (vec![Some(EightByEight), None, Some(Loop)], Some(EightByEight))
    );
    let named = format!("{MOVES}\n8x8 Trax\n{OUTGROWN}");
    assert_eq!(variants(&[&named], None), (vec![Some(EightByEight), None], Some(EightByEight)));
    let played_on = format!("{MOVES}\n@0/ B1\\ A2\\ C1+");
    assert_eq!(variants(&[&played_on], None), (vec![Some(EightByEight), None], Some(EightByEight)));
    assert_eq!(variants(&[FROZEN, &format!("#{}", write_link(&one(MOVES)))], None).1, None);
}

#[test]
fn a_long_file_comes_in_small_batches_with_growing_progress() {
    let file = format!("{MOVES}\n").repeat(1000);
    let batches = batches(&[&file, &file], None);
    let (last, earlier) = batches.split_last().unwrap();
    assert_eq!(last.progress, None);
    let progress: Vec<u32> = earlier.iter().map(|batch| batch.progress.unwrap()).collect();
    assert!(progress.is_sorted() && progress[0] < 10 && progress[progress.len() - 1] > 90, "{progress:?}");
    assert!(batches.iter().all(|batch| batch.to_message().len() < 50_000));
    assert_eq!(
        items(&batches),
        vec![Ok(Found { text: write_game(&one(MOVES)).into(), id: None, warnings: Vec::new() }); 2000]
    );
}

#[test]
fn a_request_with_no_file_is_answered_with_a_fault() {
    let causes: Vec<_> =
        items(&batches(&[], None)).into_iter().map(|item| item.unwrap_err().error.cause).collect();
    assert_eq!(causes, [Cause::NoGame]);
}

#[test]
fn a_message_gives_back_its_batch() {
    let files = [FROZEN, OUTGROWN, "", "@0+ B1", "@0+ A1+", "#game=1", "@0+ {\"ž"];
    let [batch] = &batches(&files, Some(Variant::EightByEight))[..] else { panic!("not one batch") };
    assert_eq!(Batch::from_message(&batch.to_message()).as_ref(), Some(batch));
    assert_eq!(Batch::from_message("ready"), None);

    let fault = batch.items[1].as_ref().unwrap_err();
    let offer = read(OUTGROWN).remove(0).unwrap_err().as_unlimited.unwrap();
    assert_eq!((&*fault.file, fault.as_unlimited.as_deref()), ("1.trx", Some(&*write_game(&offer))));
}
