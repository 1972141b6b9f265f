//! The typeface, and egui's own widgets dressed in the [`palette`](crate::palette).

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, CursorIcon, FontData, FontDefinitions, FontFamily, FontId,
    Margin, RichText, Shadow, Stroke, Style, TextStyle, Theme, Visuals,
    style::{HandleShape, ScrollStyle, Spacing, WidgetVisuals},
    vec2,
};

use crate::palette::{GOLD, INK, MIST, NIGHT, ORANGE, RED, SKY, SLATE, STONE, WHITE};

/// The corner radius of buttons and fields.
pub const RADIUS: u8 = 9;

/// The shadow under anything that floats.
pub const SHADOW: Shadow =
    Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(120) };

const REGULAR: &str = "regular";
const BOLD: &str = "bold";
const MONOSPACE: &str = "monospace";

/// The regular face at `size` points. Body text is 16.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The bold face at `size` points.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Text in the bold face.
pub fn strong(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(bold(size)).color(colour)
}

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.style_mut_of(Theme::Dark, dress);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

/// Noto Sans, with Hack behind it for the symbols that it lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let hack = FontData::from_static(epaint_default_fonts::HACK_REGULAR);
    fonts.font_data.insert(MONOSPACE.to_owned(), Arc::new(hack));
    fonts.families.insert(FontFamily::Monospace, vec![MONOSPACE.to_owned(), REGULAR.to_owned()]);
    for (name, family, bytes) in [
        (REGULAR, FontFamily::Proportional, ttf_noto_sans::REGULAR),
        (BOLD, FontFamily::Name(BOLD.into()), ttf_noto_sans::BOLD),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(without_glyph_classes(bytes)));
        fonts.families.insert(family, vec![name.to_owned(), MONOSPACE.to_owned()]);
    }
    fonts
}

/// This Noto Sans classes the backtick as a mark, which is drawn on top of the next letter. With
/// its table of classes renamed, and so unread, the shaper goes by Unicode's instead.
fn without_glyph_classes(font: &[u8]) -> FontData {
    let mut font = font.to_vec();
    if let Some(at) = font.windows(4).position(|tag| tag == b"GDEF") {
        font[at + 3] = b'_';
    }
    FontData::from_owned(font)
}

fn dress(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, regular(13.0)),
        (TextStyle::Body, regular(16.0)),
        (TextStyle::Button, regular(16.0)),
        (TextStyle::Heading, bold(22.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    space(&mut style.spacing);
    colour(&mut style.visuals);
    colour_widgets(&mut style.visuals);
    #[cfg(debug_assertions)]
    {
        style.debug.show_unaligned = false;
        style.debug.warn_if_rect_changes_id = false;
    }
}

fn space(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(10.0, 8.0);
    spacing.button_padding = vec2(12.0, 3.0);
    spacing.interact_size = vec2(40.0, 28.0);
    spacing.menu_margin = Margin::symmetric(12, 9);
    spacing.window_margin = Margin::same(16);
    spacing.slider_width = 220.0;
    spacing.slider_rail_height = 10.0;
    spacing.icon_width = 20.0;
    spacing.icon_width_inner = 12.0;
    spacing.icon_spacing = 8.0;
    spacing.combo_height = 320.0;
    spacing.tooltip_width = 360.0;
    spacing.scroll = ScrollStyle { bar_width: 8.0, bar_inner_margin: 8.0, ..ScrollStyle::solid() };
}

fn colour(visuals: &mut Visuals) {
    visuals.panel_fill = NIGHT;
    visuals.window_fill = INK;
    visuals.window_stroke = Stroke::new(1.0, STONE);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.window_shadow = SHADOW;
    visuals.popup_shadow = SHADOW;
    visuals.extreme_bg_color = INK;
    visuals.faint_bg_color = INK.gamma_multiply(0.35);
    visuals.weak_text_color = Some(MIST);
    visuals.hyperlink_color = SKY;
    visuals.warn_fg_color = ORANGE;
    visuals.error_fg_color = RED.lerp_to_gamma(WHITE, 0.3);
    visuals.selection.bg_fill = GOLD;
    visuals.selection.stroke = Stroke::new(1.0, INK);
    visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
}

fn colour_widgets(visuals: &mut Visuals) {
    let look = |fill, border, text| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, border),
        fg_stroke: Stroke::new(2.0, text),
        corner_radius: CornerRadius::same(RADIUS - 2),
        expansion: 0.0,
    };
    let lit = SLATE.lerp_to_gamma(STONE, 0.4);
    visuals.widgets.noninteractive = look(NIGHT, SLATE, WHITE);
    visuals.widgets.inactive = look(SLATE, lit, WHITE);
    visuals.widgets.hovered = look(lit, MIST, WHITE);
    visuals.widgets.active = look(lit, GOLD, GOLD);
    visuals.widgets.open = look(SLATE, GOLD, WHITE);
}
