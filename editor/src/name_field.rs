//! The Inspector's fields for an item's kind and pose, and for a font: a list of the names that there are.

use std::any::TypeId;
use std::collections::BTreeSet;

use blastbox::authoring::{FontName, KindName, Pose, PoseName, item_names};
use fyrox::core::reflect::Reflect;
use fyrox::gui::dropdown_list::DropdownListMessage;
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance, PropertyEditorMessageContext,
    PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{FieldAction, InspectorError, PropertyChanged};
use fyrox::gui::message::{MessageDirection, UiMessage};

use crate::panel::widgets::dropdown;
use crate::project::Project;

const LIST_HEIGHT: f32 = 360.0;

#[derive(Debug)]
pub struct NameField<T> {
    /// In alphabetical order.
    names: Vec<String>,
    value_of: fn(String) -> T,
}

pub fn kinds() -> NameField<KindName> {
    NameField::new(item_names().flat_map(|names| names.kinds).map(|kind| kind.0), KindName)
}

pub fn poses() -> NameField<PoseName> {
    NameField::new(item_names().flat_map(|names| names.poses).chain([Pose::PLAIN]).map(|pose| pose.0), PoseName)
}

pub fn fonts(project: &Project) -> NameField<FontName> {
    NameField::new(project.fonts().into_iter(), FontName)
}

impl<T: PartialEq> NameField<T> {
    fn new(names: impl Iterator<Item = impl Into<String>>, value_of: fn(String) -> T) -> Self {
        Self { names: BTreeSet::from_iter(names.map(Into::into)).into_iter().collect(), value_of }
    }

    fn position(&self, chosen: &T) -> Option<usize> {
        self.names.iter().position(|name| (self.value_of)(name.clone()) == *chosen)
    }
}

impl<T: Reflect + Clone + PartialEq + Send> PropertyEditorDefinition for NameField<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(&self, context: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        let (chosen, build) = (self.position(context.property_info.cast_value()?), context.build_context);
        let list = dropdown(build, &self.names, chosen);
        // With only a largest height, the list would be cut off and not scroll.
        let rows = *build[list].list_view;
        build[rows].set_height(LIST_HEIGHT);
        Ok(PropertyEditorInstance::simple(list))
    }

    fn create_message(&self, context: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let chosen = self.position(context.property_info.cast_value()?);
        Ok(Some(UiMessage::for_widget(context.instance, DropdownListMessage::Selection(chosen))))
    }

    fn translate_message(&self, context: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let &DropdownListMessage::Selection(Some(position)) = context.message.data()? else { return None };
        let name = self.names.get(position).filter(|_| context.message.direction() == MessageDirection::FromWidget)?;
        Some(PropertyChanged {
            name: context.name.to_string(),
            action: FieldAction::object((self.value_of)(name.clone())),
        })
    }
}
