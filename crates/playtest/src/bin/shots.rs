//! `shots [WALK]...` writes each screen to `target/shots/` at three times its size, and a sheet for each walk.

use boughfall_playtest::tour::{Album, WALKS};
use boughfall_playtest::{Picture, project_path};

fn main() -> std::io::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|name| WALKS.iter().all(|(walk, _)| walk != name)) {
        let walks: Vec<_> = WALKS.iter().map(|(walk, _)| *walk).collect();
        eprintln!("shots: there is no walk called {unknown}; there are {}", walks.join(", "));
        std::process::exit(2);
    }
    for (name, walk) in
        WALKS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        let (names, pictures): (Vec<_>, Vec<_>) = Album::of(*walk).0.into_iter().unzip();
        let sheet = (format!("sheet-{name}"), Picture::sheet(&pictures, 3));
        for (name, picture) in names.into_iter().zip(pictures).chain([sheet]) {
            let path = format!("target/shots/{name}.png");
            picture.scaled(3).save_png(project_path(&path))?;
            println!("{path}");
        }
    }
    Ok(())
}
