//! The Share dialog, which loads on demand.

pencilmark_web::export_module!(pencilmark_web::module::SHARE, pencilmark_web::share::draw);
