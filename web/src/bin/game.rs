//! The Play page, which loads on demand.

pencilmark_web::export_module!(pencilmark_web::module::PLAY, pencilmark_web::play::draw);
