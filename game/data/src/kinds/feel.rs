//! The numbers that decide how play feels. Each record is optional, and so is each of its fields.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the player runs and jumps. Speed, jump height and gravity are fields of the Player script.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Movement {
    /// The seconds from standing to full speed, and back, on the ground.
    #[schemars(range(max = 5))]
    pub run_up: f32,
    /// The seconds from standing to full speed in the air.
    #[schemars(range(max = 5))]
    pub run_up_in_air: f32,
    /// The seconds from full speed to none in the air. A long time lets a throw or a blow carry.
    #[schemars(range(max = 5))]
    pub air_drag: f32,
    /// The seconds after leaving the ground, or before reaching it, in which a jump still counts.
    #[schemars(range(max = 1))]
    pub jump_grace: f32,
    /// The share of a jump's speed that is left when its key is let go early.
    #[schemars(range(max = 1))]
    pub jump_cut: f32,
    /// The share of the walking speed that is left in deep loose grains.
    #[schemars(range(max = 2))]
    pub wading: f32,
    /// The speed up and down a ladder, as a share of the walking speed.
    #[schemars(range(min = 0.1, max = 4.0))]
    pub climbing: f32,
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            run_up: 0.09,
            run_up_in_air: 0.16,
            air_drag: 0.3,
            jump_grace: 0.12,
            jump_cut: 0.5,
            wading: 0.55,
            climbing: 0.8,
        }
    }
}

/// How things move in a liquid.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Swimming {
    /// The player's speed, sideways and upwards, as a share of the walking speed.
    #[schemars(range(max = 4))]
    pub speed: f32,
    /// The fastest that anything sinks, in cells a second.
    #[schemars(range(max = 260))]
    pub sinking_speed: f32,
    /// The speed of the leap out at the surface, as a share of a jump's.
    #[schemars(range(max = 2))]
    pub leap: f32,
}

impl Default for Swimming {
    fn default() -> Self {
        Self {
            speed: 0.7,
            sinking_speed: 28.0,
            leap: 0.85,
        }
    }
}

/// How hard blows throw things back. A weapon has its own knockback, in its use.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Knockback {
    /// How fast a wound throws the player back, in cells a second.
    #[schemars(range(max = 1_000))]
    pub wound_across: f32,
    /// How fast a wound throws the player up, in cells a second.
    #[schemars(range(max = 1_000))]
    pub wound_up: f32,
    /// How fast a blast throws a creature back, in cells a second.
    #[schemars(range(max = 1_000))]
    pub blast: f32,
    /// How fast a digging tool throws a creature back, in cells a second.
    #[schemars(range(max = 1_000))]
    pub tool: f32,
    /// How fast a creature is thrown up, as a share of how fast it is thrown back.
    #[schemars(range(max = 2))]
    pub creature_up: f32,
}

impl Default for Knockback {
    fn default() -> Self {
        Self {
            wound_across: 90.0,
            wound_up: 80.0,
            blast: 140.0,
            tool: 40.0,
            creature_up: 0.7,
        }
    }
}

/// How fast the hand repeats its work while a button is held.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Handling {
    /// The seconds for one stroke of a digging tool, which can hit a creature once.
    #[schemars(range(max = 5))]
    pub stroke_seconds: f32,
    /// The seconds between two items that are put into a structure or a bucket.
    #[schemars(range(max = 5))]
    pub feed_seconds: f32,
    /// How near the player must be to use any structure or bucket, in cells. There must also be a way to it that does not lead through rock.
    #[schemars(range(min = 16, max = 1_024))]
    pub chest_reach: f32,
    /// The seconds between two loads that a chest gives out.
    #[schemars(range(min = 0.05, max = 60.0))]
    pub unload_seconds: f32,
    /// The most items in one load that a chest gives to a belt, a bin or a bucket.
    #[schemars(range(min = 1, max = 9_999))]
    pub unload_count: u32,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            stroke_seconds: 0.3,
            feed_seconds: 0.12,
            chest_reach: 96.0,
            unload_seconds: 0.5,
            unload_count: 5,
        }
    }
}

/// The timing of a creature's moods, and the ground that it can cross.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Behaviour {
    /// The shortest rest, in seconds. A walker grazes until this much of a rest is left.
    #[schemars(range(max = 600))]
    pub min_rest: f32,
    /// The longest rest, in seconds.
    #[schemars(range(max = 600))]
    pub max_rest: f32,
    /// The shortest wander, in seconds.
    #[schemars(range(max = 600))]
    pub min_wander: f32,
    /// The longest wander, in seconds.
    #[schemars(range(max = 600))]
    pub max_wander: f32,
    /// How long it goes on chasing once it has lost sight of the player.
    #[schemars(range(max = 600))]
    pub chase_seconds: f32,
    /// How long a peaceful one flees from a blow.
    #[schemars(range(max = 600))]
    pub flee_seconds: f32,
    /// How long it backs off after a bite, which gives the player time to strike.
    #[schemars(range(max = 600))]
    pub retreat_seconds: f32,
    /// How long a hopper crouches before each hop.
    #[schemars(range(max = 60))]
    pub crouch_seconds: f32,
    /// How long after a blow it can neither steer nor bite.
    #[schemars(range(max = 60))]
    pub stagger_seconds: f32,
    /// The factor on its speed while it chases or flees.
    #[schemars(range(max = 10))]
    pub hurry: f32,
    /// The highest ledge that it walks up, in cells.
    #[schemars(range(max = 16))]
    pub step_height: u32,
    /// The deepest drop that it goes down unless it is chasing, in cells.
    #[schemars(range(max = 64))]
    pub deepest_drop: u32,
    /// The factor on the height of its hop, when something has stopped it in a chase.
    #[schemars(range(max = 10))]
    pub scramble: f32,
    /// How long it tries to get past something before it gives up and turns away.
    #[schemars(range(max = 600))]
    pub patience_seconds: f32,
    /// How long it ignores the player once it has given up, unless it is hit.
    #[schemars(range(max = 600))]
    pub give_up_seconds: f32,
    /// The gap that it keeps to other creatures, in cells.
    #[schemars(range(max = 64))]
    pub spacing: u32,
}

impl Default for Behaviour {
    fn default() -> Self {
        Self {
            min_rest: 1.0,
            max_rest: 4.0,
            min_wander: 1.0,
            max_wander: 3.0,
            chase_seconds: 1.0,
            flee_seconds: 2.5,
            retreat_seconds: 0.9,
            crouch_seconds: 0.55,
            stagger_seconds: 0.25,
            hurry: 2.0,
            step_height: 3,
            deepest_drop: 8,
            scramble: 1.5,
            patience_seconds: 3.0,
            give_up_seconds: 10.0,
            spacing: 2,
        }
    }
}
