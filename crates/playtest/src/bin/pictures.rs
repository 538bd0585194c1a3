//! `pictures [PART]...` renews the stored screens and the pictures of the docs, or only the parts that are named.

use std::error::Error;
use std::process::ExitCode;

use boughfall_playtest::gallery::{self, film, fruit, stored};
use boughfall_playtest::project_path;

type Outcome = Result<(), Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 3] = [("fruit", fruit), ("play", play), ("screens", screens)];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("pictures: there is no part called {unknown}; there are {}", names.join(", "));
        return ExitCode::from(2);
    }
    for (name, renew) in PARTS {
        if (wanted.is_empty() || wanted.iter().any(|it| it == name))
            && let Err(error) = renew()
        {
            eprintln!("pictures: {name}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn fruit() -> Outcome {
    fruit::sheet().scaled(2).save_png(project_path("docs/pictures/fruit.png"))?;
    println!("docs/pictures/fruit.png");
    Ok(())
}

fn play() -> Outcome {
    let frames = film::shoot();
    let gif = film::gif(&frames)?;
    std::fs::write(project_path("docs/pictures/play.gif"), &gif)?;
    println!("docs/pictures/play.gif: {:.1} seconds, {} KB", frames.len() as f32 / 60.0, gif.len() / 1000);
    Ok(())
}

fn screens() -> Outcome {
    let screens = stored::walk_all();
    for (name, difference) in stored::renew(&project_path(stored::FOLDER), &screens)? {
        let done = if difference == stored::Difference::Stale { "deleted" } else { "written" };
        println!("{}/{name}.png: {done}", stored::FOLDER);
    }
    let sheet = gallery::sheet(&screens)
        .map_err(|name| format!("the gallery shows {name}, but no walk takes a picture of that name"))?;
    sheet.scaled(2).save_png(project_path("docs/pictures/gallery.png"))?;
    println!("docs/pictures/gallery.png");
    Ok(())
}
