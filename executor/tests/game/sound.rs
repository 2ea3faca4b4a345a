//! What is really sent to the sound device, which here is a file.
#![cfg(target_os = "linux")]

use std::{fs, io::Write, process::Stdio};

use crate::harness::{DataCopy, Home, Screen, eventually, write_file};

/// It takes the samples at the pace of a real device, which is 44,100 pairs of 16 bits a second.
const DEVICE: &str = "while dd bs=17640 count=1 iflag=fullblock status=none of=chunk && [ -s chunk ]; \
                      do cat chunk >> heard; sleep 0.1; done";

/// A WAV file whose every frame has these levels, one for each channel.
fn wav(levels: &[f32], frames: usize, rate: u32) -> Vec<u8> {
    let frame = Vec::from_iter(
        levels
            .iter()
            .flat_map(|level| ((level * 32768.0) as i16).to_le_bytes()),
    );
    let (samples, size) = (frame.repeat(frames), frame.len() as u32);
    let length = samples.len() as u32;
    let format = [
        16,
        1 | (levels.len() as u32) << 16,
        rate,
        rate * size,
        16 << 16 | size,
    ]
    .map(u32::to_le_bytes);
    let parts: [&[u8]; 7] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &format.concat(),
        b"data",
        &length.to_le_bytes(),
        &samples,
    ];
    parts.concat()
}

/// Plays steps with every other sound silent, and returns the first so many frames that are not.
fn heard(data: &DataCopy, steps: &str, frames: usize) -> Vec<[f32; 2]> {
    let sounding =
        |all: &[[f32; 2]]| Vec::from_iter(all.iter().copied().filter(|pair| *pair != [0.0; 2]));
    sounding(&recorded(data, steps, |all| sounding(all).len() >= frames))
}

/// As [`heard`], but returns all that the device got, once that is enough. A replay runs faster than
/// sound plays, so the steps after `listen` wait until something has been heard.
fn recorded(
    data: &DataCopy,
    steps: &str,
    is_enough: impl Fn(&[[f32; 2]]) -> bool,
) -> Vec<[f32; 2]> {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    for file in fs::read_dir(data.path("sound")).unwrap().flatten() {
        if file
            .path()
            .extension()
            .is_some_and(|ending| ending == "wav")
        {
            fs::write(file.path(), wav(&[0.0], 0, 44_100)).unwrap();
        }
    }
    write_file(&home.path("device.sh"), DEVICE);
    let device = r#"pcm.!default { type file slave.pcm "null" file "|sh device.sh" format "raw" }"#;
    write_file(&home.path(".asoundrc"), device);

    let mut command = home.command_on(data.folder(), "replay - --window");
    let command = command
        .env("DISPLAY", screen.display())
        .stdin(Stdio::piped());
    let mut game = command.spawn().unwrap();
    let so_far = || {
        let heard = fs::read(home.path("heard")).unwrap_or_default();
        let level = |bytes: [u8; 2]| f32::from(i16::from_le_bytes(bytes)) / 32768.0;
        let pairs = heard.as_chunks::<4>().0.iter();
        Vec::from_iter(pairs.map(|&[a, b, c, d]| [level([a, b]), level([c, d])]))
    };
    for step in format!("wait 5; {steps}; wait 5").split("; ") {
        match step {
            "listen" => {
                _ = eventually("there is a sound", || {
                    so_far().into_iter().find(|it| it[0] != 0.0)
                })
            }
            _ => writeln!(game.stdin.as_ref().unwrap(), "{step}").unwrap(),
        }
    }
    let sound = eventually("the sound has played", || {
        Some(so_far()).filter(|all| is_enough(all))
    });
    drop(game.stdin.take());
    assert!(game.wait().unwrap().success());
    sound
}

#[test]
fn the_very_first_sound_is_as_loud_in_both_ears_as_the_volume_says() {
    let data = DataCopy::new();
    data.write("mods/a/sound/open.wav", wav(&[0.3], 22_050, 44_100));
    let sound = heard(&data, "key Tab", 15_000);
    assert!(sound.iter().all(|[left, right]| left == right));
    let [level, _] = sound[10_000];
    assert!((level - 0.3 * 0.7).abs() < 0.01, "{level}");
}

#[test]
fn a_sound_of_twenty_milliseconds_plays_and_the_last_mods_is_heard_whatever_its_format() {
    let data = DataCopy::new();
    data.write("mods/a/sound/open.ogg", wav(&[0.9], 22_050, 44_100));
    data.write("mods/b/sound/Open.WAV", wav(&[0.2], 882, 44_100));
    data.write("mods/b/sound/close.wav", wav(&[0.0], 1, 8_000));
    let [level, _] = heard(&data, "key Tab; key Tab", 800)[400];
    assert!((level - 0.2 * 0.7).abs() < 0.01, "{level}");
}

/// A WAV file of a tone that fits it a whole number of times, so that only a gap would click.
fn tone(level: f32, frames: usize) -> Vec<u8> {
    let wave = (0..frames).map(|at| (at as f32 / 100.0 * std::f32::consts::TAU).cos() * level);
    let mut file = wav(&[0.0], frames, 44_100);
    file.truncate(44);
    file.extend(wave.flat_map(|it| ((it * 32768.0) as i16).to_le_bytes()));
    file
}

fn loudest(sound: &[[f32; 2]], side: usize) -> f32 {
    sound.iter().map(|it| it[side].abs()).fold(0.0, f32::max)
}

#[test]
fn music_goes_round_with_no_click_and_follows_the_player_underground() {
    let data = DataCopy::new();
    data.write("mods/a/sound/music_surface.wav", tone(0.5, 13_300));
    data.write(
        "mods/a/sound/music_depths.wav",
        wav(&[-0.25], 1_000, 44_100),
    );
    let sound = &heard(&data, "wait 130", 200_000)[100_000..];
    let level = 0.5 * 0.7 * 0.6;
    assert!((loudest(sound, 0) - level).abs() < 0.01);
    let steepest = sound
        .windows(2)
        .map(|it| (it[1][0] - it[0][0]).abs())
        .fold(0.0, f32::max);
    // A sample of exactly 0 is left out, which makes one step of two.
    assert!(
        steepest < 2.1 * level * std::f32::consts::TAU / 100.0,
        "{steepest}"
    );

    let below = heard(&data, "fill stone -100 -70 200 50; wait 400", 200_000);
    assert!(
        below[150_000..]
            .iter()
            .all(|it| (it[0] + level / 2.0).abs() < 0.01)
    );
}

#[test]
fn a_machine_is_heard_from_its_side_and_less_from_further_off() {
    let data = DataCopy::new().with_factory();
    data.write("mods/a/sound/loop_hum.wav", tone(0.5, 10_000));
    let [near, far] = [30, 84].map(|x| {
        let steps = format!("goto Clearing; fill lode {} 8 24 10; give drill; key Digit5; click world:{x},0; wait 60", x - 12);
        let sound = heard(&data, &steps, 100_000);
        [0, 1].map(|side| loudest(&sound[80_000..], side))
    });
    assert!(
        near[1] > near[0] * 1.2 && far[0] + far[1] < (near[0] + near[1]) * 0.75,
        "{near:?} {far:?}"
    );
}

#[test]
fn each_volume_at_zero_silences_its_own_sounds() {
    let data = DataCopy::new();
    data.write("mods/a/sound/music_surface.wav", wav(&[0.5], 1_000, 44_100));
    data.write("mods/a/sound/blast.wav", wav(&[-0.1], 400_000, 44_100));
    for (setting, left) in [
        ("volume", 0.0),
        ("music_volume", -0.07),
        ("effects_volume", 0.21),
    ] {
        let down = format!("click less:{setting}; ").repeat(10);
        let steps = format!(
            "wait 240; listen; key Escape; click menu:settings; {down}click close; give dynamite; key Digit5; click world:40,0; wait 140"
        );
        let has_settled = |all: &[[f32; 2]]| {
            let last = &all[all.len().saturating_sub(44_100)..];
            all.iter().any(|it| it[0] != 0.0)
                && last
                    .iter()
                    .all(|it| (it[0] - left).abs() <= left.abs() / 4.0)
        };
        assert!(
            has_settled(&recorded(&data, &steps, has_settled)),
            "{setting}"
        );
    }
}

#[test]
fn six_channels_are_mixed_into_two() {
    let data = DataCopy::new();
    data.write(
        "mods/a/sound/open.wav",
        wav(&[0.4, 0.0, 0.2, 0.9, 0.0, 0.0], 22_050, 44_100),
    );
    let [left, right] = heard(&data, "key Tab", 15_000)[10_000];
    assert!(
        (left - 0.54 * 0.7).abs() < 0.01 && (right - 0.14 * 0.7).abs() < 0.01,
        "{left} {right}"
    );
}

#[test]
fn a_sound_that_cannot_be_played_fails_the_check_with_the_cure() {
    let (data, whole) = (DataCopy::new(), wav(&[0.5], 100, 44_100));
    for bytes in [
        &b"no sound"[..],
        &whole[..30],
        &wav(&[0.5], 100, 0),
        &opus_header(),
    ] {
        data.write("mods/a/sound/dig.ogg", bytes);
        Home::new()
            .run_on(data.folder(), "check")
            .failed(&["mods/a/sound/dig.ogg", "save it as WAV"]);
    }
}

/// The start of an Ogg Opus file: its two headers and one packet, each on a page of its own.
fn opus_header() -> Vec<u8> {
    let packets: [&[u8]; 3] = [
        b"OpusHead\x01\x01\0\0\x80\xbb\0\0\0\0\0",
        b"OpusTags\0\0\0\0\0\0\0\0",
        b"\xf8\xff\xfe",
    ];
    let pages = (0u8..).zip(packets).flat_map(|(number, packet)| {
        let mut page = [
            &b"OggS\0"[..],
            &[[2, 0, 4][usize::from(number)]],
            &[0; 12],
            &[number],
            &[0; 7],
            &[1, packet.len() as u8],
            packet,
        ]
        .concat();
        let checksum = page.iter().fold(0u32, |sum, &byte| {
            (0..8).fold(sum ^ u32::from(byte) << 24, |sum, _| {
                (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7)
            })
        });
        page[22..26].copy_from_slice(&checksum.to_le_bytes());
        page
    });
    pages.collect()
}
