//! Prints the schema that `npm run types` turns into `web/answers.d.ts`.

fn main() {
    println!("{:#}", edge20_web::schema());
}
