//! The feel as an asset, and the recording for the lab.

use std::path::Path;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetTrackingSystems, AsyncReadExt, LoadContext};
use bevy::prelude::*;
use wallop::Feel;

use crate::Wallop;

/// It is kept as text, since it means something only over the game's own feel.
#[derive(Asset, TypePath)]
struct FeelFile(String);

#[derive(TypePath)]
struct Loader;

impl AssetLoader for Loader {
    type Asset = FeelFile;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<FeelFile> {
        let mut bytes = Vec::new();
        let most = wallop_tune::LARGEST_FEEL as u64 + 1;
        reader.take(most).read_to_end(&mut bytes).await?;
        Ok(FeelFile(wallop_tune::feel_text(
            &context.path().to_string(),
            &bytes,
        )?))
    }
}

#[derive(Resource)]
struct Tuning {
    base: Feel,
    path: String,
    file: Handle<FeelFile>,
}

pub(crate) fn add<C: Send + Sync + 'static>(
    app: &mut App,
    base: &Feel,
    path: &str,
    turns_file: Option<&Path>,
) {
    app.init_asset::<FeelFile>().register_asset_loader(Loader);
    let tuning = Tuning {
        base: base.clone(),
        path: path.to_owned(),
        file: app.world().resource::<AssetServer>().load(path.to_owned()),
    };
    app.insert_resource(tuning)
        .add_systems(PreUpdate, reload::<C>.after(AssetTrackingSystems));

    #[cfg(not(target_family = "wasm"))]
    if let Some(turns_file) = turns_file {
        recording::add::<C>(app, turns_file, path);
    }
    #[cfg(target_family = "wasm")]
    let _ = turns_file;
}

/// An asset's event would come only after `Update`, too late for the key that woke a sleeping app.
fn reload<C: Send + Sync + 'static>(
    mut wallop: ResMut<Wallop<C>>,
    tuning: Res<Tuning>,
    files: Res<Assets<FeelFile>>,
    mut last: Local<String>,
) {
    if let Some(FeelFile(text)) = files.get(&tuning.file).filter(|it| it.0 != *last) {
        last.clone_from(text);
        match tuning.base.with_toml(&tuning.path, text) {
            Ok(feel) => wallop.playback.set_feel(feel),
            Err(mistakes) => error!("{mistakes}"),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
mod recording {
    use std::path::Path;

    use bevy::asset::io::file::FileAssetReader;
    use bevy::prelude::*;
    use wallop_tune::Recorder;

    use super::Tuning;
    use crate::ghost::{self, Ghost};
    use crate::{Wallop, WallopSystems};

    pub fn add<C: Send + Sync + 'static>(app: &mut App, turns_file: &Path, feel_file: &str) {
        let assets = app.get_added_plugins::<AssetPlugin>();
        let folder = assets.first().map_or("assets", |it| &it.file_path);
        let feel_file = FileAssetReader::get_base_path()
            .join(folder)
            .join(feel_file);
        let mut recorder = Recorder::new(turns_file, feel_file);

        let record = move |mut wallop: ResMut<Wallop<C>>,
                           tuning: Res<Tuning>,
                           names: Query<&Name>,
                           ghosts: Query<&Ghost>| {
            let name = |id: &Entity| {
                let of_ghost = || ghosts.iter().find(|it| it.of == *id)?.name.as_ref();
                let name = names.get(*id).ok().or_else(of_ghost);
                format!("{} {}", name.map_or("entity", Name::as_str), id.index())
            };
            let space = wallop.playback.space();
            for turn in wallop.unrecorded.iter_mut().flat_map(|it| it.drain(..)) {
                if let Err(why) = recorder.record(turn.map(name, |()| ()), &tuning.base, space) {
                    error!("{why}");
                }
            }
        };
        app.add_systems(
            PostUpdate,
            record.in_set(WallopSystems).before(ghost::keep::<C>),
        );
        app.world_mut().resource_mut::<Wallop<C>>().unrecorded = Some(Vec::new());
    }
}
