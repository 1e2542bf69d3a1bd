//! The jigsaw's board, cut, ranking and picture limits.

use duelz_rules::group::SeatNumber;
use duelz_rules::race::board::{Board, Piece, drop_target};
use duelz_rules::race::cut::{CELL, Cut, TAB_REACH};
use duelz_rules::race::glide::Glide;
use duelz_rules::race::picture::{PictureError, check_file, crop, is_svg, svg_size, why_undecodable, working_size};
use duelz_rules::race::standings::{Position, standings};
use duelz_rules::race::{DIFFICULTIES, Race, Size};
use serde_json::{Value, from_value, json};
use std::collections::BTreeSet;

#[test]
fn the_board_follows_the_shared_fixture() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../../../tests/fixtures/race-moves.json")).unwrap() {
        let [before, after] = ["board", "after"].map(|key| from_value::<Option<Board>>(case[key].clone()).unwrap());
        let mut board = before.clone().unwrap();
        let has_moved =
            board.play(from_value(case["piece"].clone()).unwrap(), from_value(case["slot"].clone()).unwrap());
        assert_eq!((has_moved, Some(board)), (after.is_some(), after.or(before)), "{}", case["case"]);
    }
}

fn points(cut: &Cut, piece: usize) -> Vec<(i32, i32)> {
    let pairs = cut.outlines[piece].split(['M', 'C', ' ', 'Z']).filter_map(|point| point.split_once(','));
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

#[test]
fn pieces_interlock_have_flat_outer_edges_and_all_differ() {
    for (seed, size) in (0..50).flat_map(|seed| DIFFICULTIES.map(|difficulty| (seed, difficulty))) {
        let (cut, side) = (Cut::new(size, seed), size.side());
        assert_eq!(cut, Cut::new(size, seed));
        assert_ne!(cut.outlines, Cut::new(size, seed + 1).outlines);
        assert_eq!(cut.tray_order.iter().collect::<BTreeSet<_>>().len(), size.pieces());

        let mut shapes = BTreeSet::new();
        for piece in 0..size.pieces() {
            let (outline, (left, top)) = (points(&cut, piece), cut.corner(Piece(piece as u8)));
            assert_eq!((outline.len() % 3, outline.first()), (1, outline.last()));
            let shape: Vec<_> = outline.iter().map(|(x, y)| (x - left, y - top)).collect();
            assert!(shape.iter().all(|&(x, y)| x.min(y) >= -TAB_REACH && x.max(y) <= CELL + TAB_REACH));
            assert!(shapes.insert(shape), "piece {piece} has a twin with seed {seed}");

            // Every point is on the picture's border, or is also on a neighbour's outline.
            let near = [piece.wrapping_sub(side), piece.wrapping_sub(1), piece + 1, piece + side];
            let shared: BTreeSet<_> =
                near.into_iter().filter(|&other| other < size.pieces()).flat_map(|other| points(&cut, other)).collect();
            let border = [0, CELL * side as i32];
            assert!(
                outline.iter().all(|(x, y)| shared.contains(&(*x, *y)) || border.contains(x) || border.contains(y))
            );
        }
    }
}

#[test]
fn a_near_miss_snaps_home_and_a_drop_off_the_board_goes_to_the_tray() {
    let at = |piece, x: f64, y: f64| {
        let point = (x / 4.0, y / 4.0);
        drop_target(Size::try_from(4).unwrap(), Piece(piece), point, point).map(|slot| slot.0)
    };
    assert_eq!([at(5, 2.1, 1.5), at(5, 2.2, 1.5), at(0, 2.1, 1.5)], [Some(5), Some(6), Some(6)]);
    assert_eq!([at(5, 1.5, 4.0), at(5, -0.1, 1.5), at(5, f64::NAN, 1.0)], [None; 3]);
}

#[test]
fn finishers_rank_by_time_and_the_rest_by_progress_then_both_by_moves() {
    let racers = [
        (3, 4, None),
        (9, 12, Some(5_000)),
        (9, 9, Some(5_000)),
        (8, 30, None),
        (9, 40, Some(4_999)),
        (3, 3, None),
        (3, 4, None),
    ];
    let racers: Vec<Value> = (racers.iter().enumerate())
        .map(|(seat, (placed, moves, finish_ms))| json!({ "seat": seat, "name": "Sam", "placed": placed, "moves": moves, "finish_ms": finish_ms }))
        .collect();
    let race: Race =
        from_value(json!({ "number": 1, "size": 3, "seed": 0, "picture": "", "is_over": true, "racers": racers }))
            .unwrap();
    let order: Vec<_> = standings(&race).iter().map(|(place, racer)| (*place, racer.seat.0)).collect();
    assert_eq!(order, [(1, 4), (2, 2), (3, 1), (4, 3), (5, 5), (6, 0), (6, 6)]);
    assert_eq!(standings(&race)[0].1.name, "Sam (5)");
}

#[test]
fn pictures_are_judged_by_their_bytes_and_size() {
    let png =
        |side: u32| [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &side.to_be_bytes(), &side.to_be_bytes()].concat();
    assert_eq!(check_file(40 << 20, &png(10_000)), Ok(()));
    assert_eq!(check_file(1_000, &png(10_001)), Err(PictureError::TooManyPixels));
    assert_eq!(check_file((40 << 20) + 1, &png(300)), Err(PictureError::TooHeavy));
    assert_eq!(why_undecodable(&png(300)), PictureError::Damaged);
    assert_eq!(working_size(199, 5_000), Err(PictureError::TooSmall(199, 5_000)));
    assert_eq!([working_size(16_000, 3_000), working_size(200, 900)], [Ok((5_120, 960)), Ok((200, 900))]);
    assert_eq!(crop(200, 900, 0.5), (0.0, 350.0, 200.0));
}

#[test]
fn an_svg_is_known_by_its_bytes_and_has_no_smallest_size() {
    let utf_16: Vec<u8> = "\u{FEFF}<svg/>".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(is_svg(b"<?xml version='1.0'?><!-- drawn --><svg/>") && is_svg(&utf_16));
    assert!(!is_svg(b"Just some words") && !is_svg(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR a note with <svg in it"));
    let sizes = [(24, 24), (30, 15), (0, 0), (50_000, 100_000)].map(|(width, height)| svg_size(width, height));
    assert_eq!(sizes, [(960, 960), (1_920, 960), (960, 960), (960, 1_920)]);
}

#[test]
fn a_carried_piece_lands_where_it_is_seen_unless_the_finger_is_on_its_own_slot() {
    let land = |piece, centre: f64, finger: f64| {
        drop_target(Size::try_from(8).unwrap(), Piece(piece), (0.06, centre / 8.0), (0.06, finger / 8.0))
            .map(|slot| slot.0)
    };
    assert_eq!([land(16, 2.5, 3.7), land(24, 2.5, 3.7), land(63, 2.5, 3.7)], [Some(16), Some(24), Some(16)]);
    assert_eq!([land(63, -0.7, 0.5), land(63, 7.5, 8.7), land(63, 8.5, 9.7)], [Some(0), Some(56), None]);
}

#[test]
fn edge_pieces_are_those_with_a_flat_side() {
    let inner = (0..16).filter(|&piece| !Piece(piece).is_edge(Size::try_from(4).unwrap()));
    assert_eq!(inner.collect::<Vec<_>>(), [5, 6, 9, 10]);
}

#[test]
fn a_flick_glides_as_far_at_any_frame_rate_and_a_rest_stops_it() {
    let glide = |rest: f64, frame: f64| {
        let mut glide = Glide::default();
        (0..6).for_each(|_| glide.follow(-16.0, 16.0));
        glide.release(rest);
        std::iter::from_fn(|| glide.advance(frame)).sum::<f64>()
    };
    for frame in [8.0, 16.0, 33.0] {
        assert!((-400.0..-370.0).contains(&glide(10.0, frame)), "{}", glide(10.0, frame));
    }
    assert_eq!(glide(150.0, 16.0), 0.0);
}

#[test]
fn my_position_goes_by_my_own_board_and_names_who_passed_me() {
    let position = |mine: usize, rivals: &[usize]| {
        let racers: Vec<Value> = ([0].iter().chain(rivals).enumerate())
            .map(|(seat, placed)| json!({ "seat": seat, "name": "Sam", "placed": placed, "moves": placed }))
            .collect();
        let race = json!({ "number": 1, "size": 3, "seed": 0, "picture": "", "is_over": false, "racers": racers });
        Position::of(&from_value(race).unwrap(), SeatNumber(0), mine, mine as u32)
    };
    let places = [position(3, &[5, 4, 1]), position(3, &[3, 1]), position(3, &[1]), position(3, &[])];
    assert_eq!(places.map(|each| (each.place, each.lead)), [(3, Some(-2)), (1, Some(0)), (1, Some(2)), (1, None)]);
    assert_eq!(position(3, &[6, 4]).passed_by(&position(3, &[5, 3])), Some(SeatNumber(2)));
    assert_eq!(position(3, &[6, 3]).passed_by(&position(3, &[5, 2])), None, "drawing level is not passing");
    assert_eq!(position(0, &[1]).passed_by(&position(0, &[0])), None);
}
