//! A resource manager that loads what an engine's does, with no engine behind it.
//!
//! The engine keeps its own list of loaders and built-in resources private, so this follows it.

use std::sync::Arc;

use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager},
    core::{SafeLock, task::TaskPool},
    engine::SerializationContext,
    generic_animation::AnimationTracksData,
    material::{
        self, Material,
        loader::MaterialLoader,
        shader::{Shader, ShaderResource, ShaderResourceExtension, loader::ShaderLoader},
    },
    resource::{
        curve::{CurveResourceState, loader::CurveLoader},
        gltf::{GltfLoader, material::GLTF_SHADER},
        model::{Model, loader::ModelLoader},
        texture::{self, Texture, loader::TextureLoader},
    },
    scene::{
        mesh::surface::{self, SurfaceData, SurfaceDataLoader},
        skybox::SkyBoxKind,
        sound::{SoundBuffer, SoundBufferLoader},
        tilemap::{
            TileMapData,
            brush::{TileMapBrush, TileMapBrushLoader},
            tileset::{TileSet, TileSetLoader},
        },
    },
};
use fyrox_ui::{
    font::{self, Font, loader::FontLoader},
    style::{self, Style, resource::StyleLoader},
};

thread_local! {
    static TASKS: Arc<TaskPool> = Arc::default();
}

/// `scripts` are those that a scene may have.
pub fn resource_manager(
    io: Arc<dyn ResourceIo>,
    scripts: &Arc<SerializationContext>,
) -> ResourceManager {
    let resources = ResourceManager::new(io, TASKS.with(Arc::clone));
    let (mut state, manager) = (resources.state(), || resources.clone());
    macro_rules! add {
        (built_in: $($list:expr),*) => { $(for it in $list { state.built_in_resources.add(Clone::clone(it)); })* };
        (types: $($kind:ty),*) => { $(state.constructors_container.add::<$kind>();)* };
    }
    add!(built_in:
        ShaderResource::standard_shaders(), [&*GLTF_SHADER], SkyBoxKind::built_in_skybox_textures(),
        [&*texture::PLACEHOLDER, &*texture::PURE_COLOR], [&*style::DEFAULT_STYLE, &*style::LIGHT_STYLE],
        [&*font::BUILT_IN_FONT, &*font::BUILT_IN_BOLD, &*font::BUILT_IN_ITALIC, &*font::BOLD_ITALIC],
        [&*material::STANDARD, &*material::STANDARD_2D, &*material::STANDARD_SPRITE, &*material::STANDARD_TERRAIN],
        [&*material::STANDARD_TWOSIDES, &*material::STANDARD_PARTICLE_SYSTEM, &*material::STANDARD_WIDGET],
        [&*surface::CUBE, &*surface::QUAD, &*surface::CYLINDER, &*surface::SPHERE, &*surface::CONE, &*surface::TORUS]
    );
    add!(types: Texture, Shader, Model, Material, Font, Style, SoundBuffer, SurfaceData);
    add!(types: CurveResourceState, AnimationTracksData, TileSet, TileMapBrush, TileMapData);
    let mut loaders = state.loaders.safe_lock();
    loaders.set(ModelLoader {
        resource_manager: manager(),
        serialization_context: scripts.clone(),
        dyn_type_constructors: Default::default(),
        default_import_options: Default::default(),
    });
    loaders.set(GltfLoader {
        resource_manager: manager(),
        default_import_options: Default::default(),
    });
    loaders.set(TextureLoader {
        default_import_options: Default::default(),
    });
    loaders.set(SoundBufferLoader {
        default_import_options: Default::default(),
    });
    loaders.set(MaterialLoader {
        resource_manager: manager(),
    });
    loaders.set(TileSetLoader {
        resource_manager: manager(),
    });
    loaders.set(TileMapBrushLoader {
        resource_manager: manager(),
    });
    loaders.set(StyleLoader {
        resource_manager: manager(),
    });
    loaders.set(FontLoader::new(manager()));
    loaders.set(SurfaceDataLoader {});
    loaders.set(ShaderLoader);
    loaders.set(CurveLoader);
    drop(loaders);
    manager()
}
