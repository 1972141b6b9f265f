//! What Super Bombinhas calls its elements.

/// In the order of their numbers, from 1.
const NAMES: &str = "\
    FireRock Graphic Wheeliam Life FixedSpikes Ekips Star Door SaveBombie Attack1 Key Shield \
    Elevator Sprinny Spec Goal Spikes Electong GunPowder Crack Pin Faller Turner Poison Vortex \
    Chrazer BoardItem Fureel Hammer Yaw Robort Ball BallReceptor MovingWall Chamal Branch Shep \
    Heart Flep Spring Water Jellep Rock Vamep Monep Snep Herb Owlep Attack2 Bombie Armep \
    Stalactite FragileFloor Butterflep Zep Crusher ForceField Boulder StalactiteGenerator Sahiss \
    Forsby Stilty Ignel Attack3 Box AButton Warclops Mantul Lambul WindMachine MountainBombie \
    JillisStone TwinWalls Icel IcyFloor Necrul Ulor Umbrex Quartin FallingWall Lift Xylophob \
    Bardin Dynamike Puzzle PuzzlePiece Hooman Bell Gargoil Zirkn Pantan Frock AirMattress \
    ThornyPlant Kraklet Attack4 PoisonGas SideSpring Pikey Gars Nest Zingz Globb Bombark Vamdark \
    Aldan StickyFloor Hourglass HeatBomb Masstalactite Luminark ToxicDrop Drepz Bombinfant \
    Bombarcher Attack5 SpikeBall Bombnight SeekBomb Cannon Bombaladin Bomblancer Gate \
    BattleArena Gaxlon SpecPlatform SpecGate";

/// The name of the element that files give this number.
pub(super) fn name_of(number: u32) -> Option<&'static str> {
    NAMES.split(' ').nth(number.checked_sub(1)? as usize)
}
