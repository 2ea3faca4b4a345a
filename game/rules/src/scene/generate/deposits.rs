//! Puts each material where its `occurs` says.

use overburden_data::{Data, Deposit, Material, Occurrence, Phase};
use rand::Rng;

use super::{land::Land, wave::Wave};

/// How thick the solid round a pocket of something loose is.
const SEAL: i32 = 3;
/// Half the length and half the thickness of a usual vein, and of a usual pocket.
pub const VEIN: (f32, f32) = (30.0, 5.5);
const POCKET: (f32, f32) = (22.0, 9.0);

fn occurring(data: &Data, shape: Deposit) -> impl Iterator<Item = (&Material, &Occurrence)> {
    let all = data.materials.iter();
    all.flat_map(|material| material.occurs.iter().map(move |it| (material, it)))
        .filter(move |(_, it)| it.shape == shape)
}

/// Where layers overlap, the one that starts deeper wins.
pub fn lay_layers<'a>(land: &mut Land<'a>, data: &'a Data, rng: &mut impl Rng) {
    let mut layers: Vec<_> = occurring(data, Deposit::Layer).collect();
    layers.sort_by(|a, b| a.1.from.total_cmp(&b.1.from));
    let folds = Wave::new(60.0, rng);
    for (material, layer) in layers {
        for x in 0..land.width {
            // The surface and the bottom stay where they are.
            let fold = |depth: f32| depth + 0.3 * folds.at(x) * depth.min(1.0 - depth).min(0.1);
            for y in land.row_at(x, fold(layer.from))..land.row_at(x, fold(layer.to)) {
                land.set(x, y, Some(material));
            }
        }
    }
}

pub fn lay_border<'a>(land: &mut Land<'a>, data: &'a Data, rng: &mut impl Rng) {
    for (material, _) in occurring(data, Deposit::Border) {
        let crags = Wave::new(18.0, rng);
        let thickness = |along| (9.0 + 5.0 * crags.at(along)) as i32;
        for x in 0..land.width {
            for y in land.height - thickness(x)..land.height {
                land.set(x, y, Some(material));
            }
        }
        for y in 0..land.height {
            for x in (0..thickness(y)).chain(land.width - thickness(-y)..land.width) {
                if y >= land.surface(x) {
                    land.set(x, y, Some(material));
                }
            }
        }
    }
}

/// Scatters veins and pockets through all that can be dug.
pub fn scatter<'a>(land: &mut Land<'a>, data: &'a Data, rng: &mut impl Rng) {
    for (shape, (length, thickness)) in [(Deposit::Veins, VEIN), (Deposit::Pockets, POCKET)] {
        for (material, it) in occurring(data, shape) {
            let rows = land.row_at(land.width / 2, it.to) - land.row_at(land.width / 2, it.from);
            let mut wanted = (it.share * (rows * land.width) as f32) as i32;
            // The tries are limited, because the range of depths may have no room left.
            for _ in 0..wanted / 20 + 8 {
                if wanted <= 0 {
                    break;
                }
                let x = rng.gen_range(0..land.width);
                let y = land.row_at(x, it.from + (it.to - it.from) * rng.r#gen::<f32>());
                let scale = rng.gen_range(0.6..1.3);
                let cells = lens((x, y), length * scale, thickness * scale, rng);
                wanted -= deposit(land, material, cells);
            }
        }
    }
}

/// The cells of a tilted, lumpy lens.
pub fn lens(
    centre: (i32, i32),
    length: f32,
    thickness: f32,
    rng: &mut impl Rng,
) -> Vec<(i32, i32)> {
    let tilt = rng.gen_range(-0.4..0.4);
    let [above, below] = [(); 2].map(|()| Wave::new(11.0, rng));
    let column = |dx: i32| {
        let half = thickness * (1.0 - (dx as f32 / length).powi(2)).max(0.0).sqrt();
        let middle = centre.1 as f32 + tilt * dx as f32;
        let top = middle - half * (1.0 + 0.6 * above.at(dx));
        let bottom = middle + half * (1.0 + 0.6 * below.at(dx));
        (top as i32..bottom as i32).map(move |y| (centre.0 + dx, y))
    };
    (-length as i32..=length as i32).flat_map(column).collect()
}

/// Returns how many cells it took.
fn deposit<'a>(land: &mut Land<'a>, material: &'a Material, mut cells: Vec<(i32, i32)>) -> i32 {
    let solid = |x, y| land.get(x, y).filter(|it| it.phase == Phase::Solid);
    let sealed = |&(x, y): &(i32, i32)| {
        let around = [-SEAL, -1, 0, 1, SEAL];
        let in_column = |dx| around.iter().all(|dy| solid(x + dx, y + dy).is_some());
        around.into_iter().all(in_column)
    };
    if material.phase != Phase::Solid && !cells.iter().all(sealed) {
        return 0;
    }
    cells.retain(|&(x, y)| solid(x, y).is_some_and(|it| it.dug_into.is_some()));
    for &(x, y) in &cells {
        land.set(x, y, Some(material));
    }
    cells.len() as i32
}
