//! What the mouse does on the board.

use arena_hex::Hex;
use arena_screen::Cx;
use arena_tactics_rules::{Id, Map, Monster, Script, Side, When};
use arena_tactics_screens::board;
use egui::{Event, PointerButton, Popup, Pos2, Rect, Ui, vec2};

use super::{Bench, Tool, refuse};
use crate::edit::{self, Full, Thing, Wave};

/// How far a figure's head is above the centre of its hex.
const HEAD: f32 = 45.0;

/// What goes on for as long as the button is held.
#[derive(Clone, Copy)]
pub enum Drag {
    /// With no terrain, it erases what is placed.
    Stroke {
        last: Hex,
        terrain: Option<Id>,
    },
    Line {
        from: Hex,
    },
    /// If the thing is not moved, `next` is selected in its place.
    Carry {
        from: Hex,
        next: Option<Thing>,
    },
    Zone {
        trigger: usize,
        centre: Hex,
    },
    Pan {
        last: Pos2,
    },
    /// The tool is used afresh on each hex.
    Trail,
}

impl Bench {
    /// It takes every event in turn, so a stroke follows the mouse however long a frame was.
    pub(super) fn obey_mouse(&mut self, ui: &Ui, cx: &mut Cx, room: Rect, map: &mut Map) {
        let ctx = ui.ctx();
        let is_covered = ctx.memory(|it| it.top_modal_layer().is_some()) || Popup::is_any_open(ctx);
        let is_on_board = |at: Pos2| {
            !is_covered
                && room.contains(at)
                && ctx.layer_id_at(at).is_none_or(|it| it == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => self.pull(at, map),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    if !pressed {
                        self.release(self.canvas.hex_at(pos), map);
                    } else if is_on_board(pos) {
                        // Or the keys of the tools would go on being typed into a field.
                        ctx.memory_mut(egui::Memory::stop_text_input);
                        self.drag = self.press(pos, map).unwrap_or_else(|full| {
                            refuse(cx, full);
                            None
                        });
                    }
                }
                _ => {}
            }
        }
        let at = ctx.pointer_hover_pos().filter(|at| self.drag.is_some() || is_on_board(*at));
        self.hover = at.map(|at| self.canvas.hex_at(at));
        let picks = ui.input(|input| input.pointer.secondary_clicked());
        if let Some(terrain) = self.hover.filter(|_| picks).and_then(|hex| map.terrain(hex)) {
            self.let_go();
            self.kit.dip(*terrain);
        }
    }

    fn press(&mut self, at: Pos2, map: &mut Map) -> Result<Option<Drag>, Full> {
        let (hex, kit) = (self.canvas.hex_at(at), &mut self.kit);
        let stroke = |terrain| Drag::Stroke { last: hex, terrain };
        self.drag = Some(match kit.tool {
            Tool::Brush => stroke(Some(kit.terrain)),
            Tool::Eraser => stroke((!self.is_erasable(hex, map)).then(edit::open_ground)),
            Tool::Line => Drag::Line { from: hex },
            Tool::Select => self.grab(at, map).unwrap_or(Drag::Pan { last: at }),
            Tool::Resize | Tool::Generate => Drag::Pan { last: at },
            _ if !map.size().contains(hex) => Drag::Pan { last: at },
            Tool::Start => {
                let held = map.starts.iter().take(Side::ALL.len()).position(|it| *it == hex);
                kit.side = held.unwrap_or(kit.side);
                Drag::Trail
            }
            Tool::Hill | Tool::Vision | Tool::Eyedropper => Drag::Trail,
            Tool::Zone => Drag::Zone { trigger: self.zone_at(hex, &mut map.script)?, centre: hex },
            Tool::Fill => {
                edit::paint(map, edit::region(map, hex), kit.terrain, kit.symmetry);
                return Ok(None);
            }
            Tool::Loot | Tool::Monster => return self.place(hex, map),
        });
        self.pull(at, map);
        Ok(self.drag)
    }

    fn pull(&mut self, at: Pos2, map: &mut Map) {
        let (hex, kit) = (self.canvas.hex_at(at), &self.kit);
        match &mut self.drag {
            Some(Drag::Stroke { last, terrain }) => {
                let hexes = edit::stroke(std::mem::replace(last, hex), hex, kit.radius);
                match terrain {
                    Some(terrain) => edit::paint(map, hexes, *terrain, kit.symmetry),
                    None => edit::erase(map, hexes, kit.symmetry),
                }
            }
            Some(Drag::Carry { from, next }) if *from != hex => {
                (*from, *next) = (hex, None);
                self.selected.and_then(|thing| thing.move_to(map, hex, kit.symmetry));
            }
            Some(Drag::Zone { trigger, centre }) if *centre != hex => {
                let radius = centre.distance(hex).min((*Script::RADII.end()).into()) as u8;
                if let Some(trigger) = map.script.triggers.get_mut(*trigger) {
                    trigger.when = When::Zone { hex: *centre, radius };
                }
            }
            Some(Drag::Pan { last }) => self.canvas.camera.pan(at - std::mem::replace(last, at)),
            Some(Drag::Trail) => self.trail(hex, map),
            Some(Drag::Carry { .. } | Drag::Zone { .. } | Drag::Line { .. }) | None => {}
        }
    }

    fn trail(&mut self, hex: Hex, map: &mut Map) {
        let (Some(&terrain), kit) = (map.terrain(hex), &mut self.kit) else { return };
        match kit.tool {
            Tool::Start => edit::place_start(map, kit.side, hex, kit.symmetry),
            Tool::Hill => map.hill = Some(hex),
            Tool::Vision => self.vision.eye = Some(hex),
            _ => kit.terrain = terrain,
        }
    }

    fn release(&mut self, hex: Hex, map: &mut Map) {
        let kit = &mut self.kit;
        match (self.drag.take(), kit.tool) {
            (Some(Drag::Line { from }), _) => {
                edit::paint(map, edit::stroke(from, hex, kit.radius), kit.terrain, kit.symmetry);
            }
            (Some(Drag::Carry { next: Some(next), .. }), _) => self.select(next),
            (Some(Drag::Trail), Tool::Eyedropper) => kit.dip(kit.terrain),
            _ => {}
        }
    }

    fn place(&mut self, hex: Hex, map: &mut Map) -> Result<Option<Drag>, Full> {
        let (kit, wave) = (&self.kit, self.wave);
        let taken = wave.of(&map.script).0.iter().position(|monster| monster.hex == hex);
        if let Some(index) = taken.filter(|_| kit.tool == Tool::Monster) {
            self.select(Thing::Monster(wave, index));
            return Ok(Some(Drag::Carry { from: hex, next: None }));
        }
        for image in kit.symmetry.images(map.size(), hex) {
            if kit.tool == Tool::Loot {
                edit::add_loot(&mut map.script, wave, &kit.ware, image)?;
            } else {
                let facing = kit.monster.facing.map(|facing| edit::mirrored(facing, hex, image));
                let monster = Monster { hex: image, facing, ..kit.monster };
                edit::add_monster(&mut map.script, wave, monster, kit.drops.as_ref())?;
            }
        }
        // Whoever is placed after a leader is a follower.
        self.kit.monster.leader &= self.kit.tool != Tool::Monster;
        Ok(None)
    }

    /// Selects what is at a point. A second click there selects what is under that.
    fn grab(&mut self, at: Pos2, map: &Map) -> Option<Drag> {
        let world = self.canvas.camera.to_world(at);
        let (from, body) = (board::hex_at(world), board::hex_at(world + vec2(0.0, HEAD)));
        let mut pile = edit::things(map);
        pile.retain(|(thing, hex)| {
            *hex == from || *hex == body && matches!(thing, Thing::Monster(..))
        });
        pile.sort_by_key(|(thing, hex)| (*hex == from, thing.wave() == self.wave));
        let pile: Vec<_> = pile.into_iter().rev().map(|(thing, _)| thing).collect();
        let held = self.selected.take().and_then(|held| pile.iter().position(|it| *it == held));
        self.select(*pile.get(held.unwrap_or(0))?);
        Some(Drag::Carry { from, next: held.map(|held| pile[(held + 1) % pile.len()]) })
    }

    /// The trigger whose zone has its centre on `hex`, which is added if there is none.
    fn zone_at(&mut self, hex: Hex, script: &mut Script) -> Result<usize, Full> {
        let is_here = |when| matches!(when, When::Zone { hex: centre, .. } if centre == hex);
        let index = match script.triggers.iter().position(|trigger| is_here(trigger.when)) {
            Some(index) => index,
            None => edit::add_trigger(script, When::Zone { hex, radius: 1 })?,
        };
        self.turn_to(Wave::Trigger(index));
        Ok(index)
    }

    /// Whether the eraser would find something placed under it.
    pub(super) fn is_erasable(&self, centre: Hex, map: &Map) -> bool {
        let is_near = |hex: Hex| hex.distance(centre) <= self.kit.radius.into();
        edit::things(map).iter().any(|(it, hex)| is_near(*hex) && !matches!(it, Thing::Trigger(_)))
    }

    /// The sides whose start can be placed: those that have one, and the next.
    pub(super) fn sides_on_offer(map: &Map) -> usize {
        (map.starts.len() + 1).min(Side::ALL.len())
    }
}
