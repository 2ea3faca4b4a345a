//! The widget that draws the world: a list of textured quadrilaterals, back to front.

use fyrox::core::{
    pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox_ui::{
    Control, UiNode, UserInterface, define_widget_deref,
    draw::DrawingContext,
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};
use overburden_inventory_fyrox::widgets::{Quad, draw_quads};

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a03")]
#[reflect(derived_type = "UiNode")]
pub struct ViewWidget {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub quads: Vec<Quad>,
}

define_widget_deref!(ViewWidget);

impl ViewWidget {
    pub fn build(ui: &mut UserInterface, quads: Vec<Quad>) -> Handle<Self> {
        let context = &mut ui.build_ctx();
        let widget = WidgetBuilder::new().with_clip_to_bounds(false);
        let widget = widget.with_hit_test_visibility(false).build(context);
        context.add(Self { widget, quads })
    }
}

impl Control for ViewWidget {
    fn draw(&self, context: &mut DrawingContext) {
        draw_quads(context, self.clip_bounds(), &self.quads);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
