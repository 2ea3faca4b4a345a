//! The names by which data, scenes and saves refer to things.

overburden_loader::ids! {
    /// Names an item.
    ItemId: "item";
    /// Names a quality of gear.
    QualityId: "quality";
    /// Names a material of the grain world.
    MaterialId: "material";
    /// Names a merchant's pool.
    PoolId: "pool";
    /// Names a machine's recipe.
    RecipeId: "recipe";
    /// Names a reaction between two materials.
    ReactionId: "reaction";
    /// Names a campaign.
    CampaignId: "campaign";
    /// Names a kind of creature.
    CreatureId: "creature";
}

/// The name of an enum's variant in lower case: `TurnLeft` gives `turn_left` or `turn-left`.
pub(crate) fn lower_case(variant: impl std::fmt::Debug, separator: char) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push(separator);
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
