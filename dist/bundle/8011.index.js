"use strict";exports.id=8011,exports.ids=[8011],exports.modules={68011:((t,u,e)=>{const r=e(96782),o=(c,s,p)=>{try{s=new r(s,p)}catch{return!1}return s.test(c)};t.exports=o})};
