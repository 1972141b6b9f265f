//! Every built-in stage, and jumbles of every kind of element, under random buttons.

use arena_platformer_files::built_in_stages;
use arena_platformer_rules::{
    Element, Entrance, Form, Game, KINDS, Level, Section, Setup, Stage, Value,
};
use arena_run::{Button, Buttons, Run, Script, check_determinism};
use arena_tiles::{Cell, Firmness, Ramp, Rise, Size, Tile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Mashing that mostly goes somewhere: one direction, and any of the other buttons.
fn scripts() -> impl Strategy<Value = Script> {
    let way = select(vec![Button::Right, Button::Right, Button::Left, Button::Up]);
    let others = [Button::Down, Button::Jump, Button::Action, Button::Swap, Button::Item];
    let step = (1..30_u32, way, prop::sample::subsequence(others.to_vec(), 0..=3));
    vec(step, 60).prop_map(|steps| {
        let mut script = Script::default();
        for (ticks, way, others) in steps {
            script.push(ticks, Buttons::from_iter(others.into_iter().chain([way])));
        }
        script
    })
}

/// Random buttons would seldom get far from the start, so a run starts above any floor.
fn somewhere(level: &Level, place: prop::sample::Index) -> Setup {
    let floors = level.stage().sections.iter().enumerate().flat_map(|(index, section)| {
        let is_floor = |cell: &Cell| {
            section.ground.get(*cell) == Tile::Empty
                && section.ground.get(cell.offset(0, 1)) != Tile::Empty
        };
        section.size().rect().cells().filter(is_floor).map(move |cell| (index, cell))
    });
    Setup { start: Some(*place.get(&Vec::from_iter(floors))), ..Setup::casual(level.clone()) }
}

/// Some value that an argument accepts, most often at one of its bounds.
fn values(form: Form) -> BoxedStrategy<Value> {
    match form {
        Form::Number { least, most, default } => {
            select(vec![least, most, default]).prop_map(Value::from).boxed()
        }
        Form::Flag => any::<bool>().prop_map(Value::from).boxed(),
        Form::Choice(words) => select(words).prop_map(Value::from).boxed(),
        Form::Text => Just(Value::from("")).boxed(),
        Form::Entrance { .. } | Form::Channel { .. } => (0..2).prop_map(Value::Number).boxed(),
        Form::Path => {
            let side = || select(&[0, 0, 3, -3, Form::FURTHEST_POINT, -Form::FURTHEST_POINT][..]);
            vec([side(), side()].prop_map(Cell::from), 0..3).prop_map(Value::Path).boxed()
        }
    }
}

/// A room with a floor, and anything anywhere in it.
fn jumbles() -> impl Strategy<Value = Level> {
    const SIZE: Size = Size::new(20, 8).unwrap();
    let cells = || [0..SIZE.width(), 0..SIZE.height()].prop_map(Cell::from);
    let element = (select(KINDS), cells()).prop_flat_map(|(kind, at)| {
        let args = kind.params.iter().map(|spec| (Just(spec.name), values(spec.form)));
        Vec::from_iter(args).prop_map(move |args| {
            args.into_iter().fold(Element::new(kind, at), |it, (name, value)| it.with(name, value))
        })
    });
    let side = || select(&[1, 2, Ramp::LONGEST][..]);
    let ramp = (cells(), side(), side(), select(&[Rise::Left, Rise::Right][..]))
        .prop_map(|(at, width, height, rise)| Ramp { at, width, height, rise });
    let tiles = vec((cells(), select(&[Tile::Wall, Tile::OneWay][..])), 0..30);
    let parts = (tiles, vec(ramp, 0..6), vec(element, 0..40), [cells(), cells()]);
    parts.prop_map(|(tiles, ramps, elements, entrances)| {
        let entrances = (0..).zip(entrances).map(|(number, at)| Entrance { number, at }).collect();
        let mut room = Section { ramps, elements, entrances, ..Section::new(SIZE) };
        let floor = (0..SIZE.width()).map(|x| (Cell::new(x, SIZE.height() - 1), Tile::Wall));
        floor.chain(tiles).for_each(|(at, tile)| room.ground.set(at, tile));
        Level::new(Stage::new("Jumble", vec![room])).unwrap()
    })
}

/// Checks after each tick that the hero is in nothing solid, and has a heart unless they are dead.
fn play_soundly(id: &str, setup: Setup, script: &Script) -> Result<(), TestCaseError> {
    let mut run = Run::<Game>::new(setup);
    for held in script.buttons() {
        run.tick(held);
        let (game, hero) = (run.state(), run.state().hero.rect());
        let mut solids = game.actors.iter().filter(|it| it.firmness == Some(Firmness::Solid));
        let block = solids.find(|block| block.rect().overlaps(hero));
        let place = format_args!("{id}, section {}, tick {}: {hero:?}", game.section, run.ticks());
        prop_assert!(!run.setup().level.terrain(game.section).has_wall_in(hero), "{place}");
        // Only a crushed hero, or one who has just been put there, is in a block.
        let is_excused = game.is_dead() || run.is_over() || game.clock == 0;
        prop_assert!(block.is_none() || is_excused, "{place}, {block:?}");
        prop_assert_eq!(game.hero.health == 0, game.is_dead(), "{}", place);
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::seeded(150) })]

    #[test]
    fn no_jumble_of_elements_breaks_the_rules(level in jumbles(), script in scripts()) {
        play_soundly("a jumble", Setup::casual(level), &script)?;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::seeded(24) })]

    #[test]
    fn the_hero_is_never_inside_a_wall(script in scripts(), place: prop::sample::Index) {
        for (id, level) in built_in_stages() {
            play_soundly(id, somewhere(level, place), &script)?;
        }
    }

    #[test]
    fn rewinding_and_playing_again_gives_the_same_state(
        script in scripts(),
        place: prop::sample::Index,
        back in 0..400_u32,
    ) {
        for (id, level) in built_in_stages() {
            let mut run = Run::<Game>::of_script(somewhere(level, place), &script);
            let (end, ticks) = (run.state().clone(), run.ticks());
            run.rewind_to(ticks.saturating_sub(back));
            script.buttons().take(ticks as usize).skip(run.ticks() as usize).for_each(|held| {
                run.tick(held);
            });
            prop_assert_eq!(run.state(), &end, "{}", id);
        }
    }
}

#[test]
fn a_game_that_is_saved_and_loaded_goes_on_the_same() {
    let script = "90 right\n30 right jump\n1 swap\n1 action\n90 right jump".parse().unwrap();
    for (id, level) in built_in_stages() {
        assert_eq!(
            check_determinism::<Game>(&Setup::casual(level.clone()), &script),
            Ok(()),
            "{id}"
        );
    }
}
