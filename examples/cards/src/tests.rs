use std::time::Duration;

use wallop::Clip;

use crate::rules::{Card, Fight};
use crate::show::{self, Id, OGRE};

fn cleave() -> Clip<Id, ()> {
    show::playback().clip(show::turn(&Fight::new().play(1), 1, show::fan(1).0))
}

#[test]
fn the_bar_is_full_until_the_card_lands_and_then_drains() {
    let clip = cleave();
    let landed = clip.beats()[0].end;
    let bar = |at| clip.frame(at).gauge(&Id::Ogre, "health").unwrap_or(22.0);
    assert_eq!(bar(landed), 30.0);

    let drain: Vec<f32> = (0..60)
        .map(|n| bar(landed + n * Duration::from_millis(10)))
        .collect();
    assert!(drain.is_sorted_by(|a, b| a >= b));
    assert!(
        drain
            .iter()
            .filter(|&&health| 22.0 < health && health < 30.0)
            .count()
            > 20
    );
}

#[test]
fn a_played_card_flies_at_the_ogre_and_rocks_it() {
    let clip = cleave();
    let landed = clip.beats()[0].end;
    let flying = clip.frame(landed / 2).departed().next().unwrap();
    assert_eq!(*flying.id, Id::Card(Card(1)));
    assert!(OGRE.y < flying.at.y && flying.at.y < show::fan(1).0.y);

    let ogre = clip
        .frame(landed + Duration::from_millis(110))
        .pose(&Id::Ogre);
    assert!(ogre.rotation > 0.1 && ogre.offset.length() > 10.0);
    assert_eq!(clip.frame(clip.length()).poses().count(), 0);
}
