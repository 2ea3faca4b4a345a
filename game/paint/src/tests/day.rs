//! Day and night.

use overburden_data::Day;

use super::*;
use crate::hour::{Hour, Luminary};

const SKY: Area = Area::new(0, -140, 256, 100);
const FIELD: Point = Point::new(4.0, SURFACE as f32 - 4.0);
/// In a day of ten seconds, of which the night has a fifth.
const MIDNIGHT: u32 = 444;

fn with_short_days(night: f32) -> TestGame {
    let mut data = Data::clone(&DATA);
    (data.tuning.day.seconds, data.tuning.day.night) = (10, night);
    TestGame::on(Arc::new(data), terrain(), Point::new(200.0, 88.0))
}

#[test]
fn a_game_starts_in_full_daylight_and_the_night_takes_its_share() {
    let day = Day::default();
    let hours = Vec::from_iter((0..day.seconds).map(|it| Hour::at(u64::from(it) * 60, &day)));
    assert!(hours[..300].iter().all(|it| it.light(&day) == [255; 4]));
    let night = hours.iter().filter(|it| it.luminary == Luminary::Moon);
    assert!((143..=145).contains(&night.count()));
    for pair in hours.windows(2) {
        let [before, after] = [0, 1].map(|at| pair[at].light(&day)[0]);
        assert!(before.abs_diff(after) < 8, "the light never jumps");
    }
}

#[test]
fn the_night_has_stars_and_lamplight_and_passes() {
    let mut test = with_short_days(0.2);
    let by_day = test.look(SKY);
    test.wait(MIDNIGHT);
    let by_night = test.look(SKY);
    let stars = by_night.iter().filter(|it| it[0] > 90).count();
    assert!((5..200).contains(&stars), "{stars}");
    assert!(by_night[0][2] < by_day[0][2] / 2);

    test.paint(VIEW);
    let moonlight = test.painter.light_at(FIELD);
    assert!((120..140).contains(&moonlight[0]) && moonlight[2] > moonlight[0]);
    assert_eq!(test.painter.light_at(test.game.player().centre)[0], 255);
    test.wait(600 - MIDNIGHT);
    test.paint(VIEW);
    assert_eq!(test.painter.light_at(FIELD), [255; 3]);
}

#[test]
fn with_no_night_it_stays_light() {
    let mut test = with_short_days(0.0);
    test.wait(MIDNIGHT);
    test.paint(VIEW);
    assert_eq!(test.painter.light_at(FIELD), [255; 3]);
}

#[test]
fn most_idle_frames_are_unchanged_at_every_hour() {
    let mut test = with_short_days(0.2);
    let changed = (0..600).filter(|_| {
        test.wait(1);
        test.paint(VIEW)
    });
    assert!(changed.count() <= 600 / 8 + 1);
}
