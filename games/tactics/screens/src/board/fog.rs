//! The fog of war, which thins and thickens by degrees.

use std::collections::{BTreeSet, HashMap};

use arena_hex::{Hex, Size};
use arena_screen::{Camera, approach, palette::INK};
use egui::{Mesh, Painter};

use super::{Window, centre, corners, nearest_on};

/// How much of the ground the fog hides at its thickest.
const DEPTH: f32 = 0.58;

/// How brightly each hex is lit.
#[derive(Default)]
pub struct Fog {
    /// `None` when nothing is hidden.
    visible: Option<BTreeSet<Hex>>,
    light: HashMap<Hex, f32>,
    /// From 0 with no fog to 1.
    thickness: f32,
    is_moving: bool,
}

impl Fog {
    /// Starts fading toward these hexes being lit or, with `None`, all.
    pub fn set(&mut self, visible: Option<BTreeSet<Hex>>) {
        for hex in visible.iter().flatten() {
            self.light.entry(*hex).or_default();
        }
        (self.visible, self.is_moving) = (visible, true);
    }

    /// The hexes that are lit, unless all are.
    pub fn visible(&self) -> Option<&BTreeSet<Hex>> {
        self.visible.as_ref()
    }

    /// Fades a little further.
    pub fn tick(&mut self) {
        let mut moved = false;
        let mut ease = |value: &mut f32, on: bool| {
            let target = f32::from(on);
            moved |= *value != target;
            *value = approach(*value, target);
        };
        ease(&mut self.thickness, self.visible.is_some());
        self.light.retain(|hex, light| {
            ease(light, self.visible.as_ref().is_none_or(|visible| visible.contains(hex)));
            *light > 0.0
        });
        self.is_moving = moved;
    }

    /// Ends the fading at once.
    pub fn settle(&mut self) {
        while self.is_moving {
            self.tick();
        }
    }

    /// Whether it is still fading.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Each hex is flat in the middle and blends with its neighbours at the rim: soft to look at,
    /// and still plain about which hexes are seen.
    pub fn draw(&self, painter: &Painter, camera: &Camera, size: Size) {
        if self.thickness == 0.0 {
            return;
        }
        let light = |hex| self.light.get(&nearest_on(size, hex)).copied().unwrap_or(0.0);
        let shade = |light: f32| INK.gamma_multiply(DEPTH * self.thickness * (1.0 - light));
        let mut mesh = Mesh::default();
        for hex in Window::new(camera.visible(), size).hexes() {
            let (own, around) = (light(hex), hex.neighbours().map(light));
            let middle = mesh.vertices.len() as u32;
            mesh.colored_vertex(camera.to_screen(centre(hex)), shade(own));
            let rims = corners(hex, 0.7).into_iter().zip(corners(hex, 1.0));
            for (side, (inner, outer)) in rims.enumerate() {
                let shared = (own + around[side] + around[(side + 5) % 6]) / 3.0;
                mesh.colored_vertex(camera.to_screen(inner), shade(own));
                mesh.colored_vertex(camera.to_screen(outer), shade(shared));
                let [here, next] = [side, (side + 1) % 6].map(|side| middle + 1 + 2 * side as u32);
                mesh.indices.extend([
                    middle,
                    here,
                    next,
                    here,
                    here + 1,
                    next,
                    next,
                    here + 1,
                    next + 1,
                ]);
            }
        }
        painter.add(mesh);
    }
}
